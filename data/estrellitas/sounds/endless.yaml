# The endless shower drives on in A minor, with a drum on every beat.
group: music
loop: true
volume: 0.8
tempo: 144
patterns:
  hook: E5 A5 . A5 . B5 C6 A5 | C6:3 A5:3 F5 A5:8 |
  verse: $hook E5 G5 . G5 . C6 D6 E6 | D6:3 B5:3 G5 B5:8 | $hook E5 G5 . G5 . C6 E6 G6 | D6:12 .:4 |
  call: F6:6 E6:6 D6:4 | E6:6 C6:6 A5:4 |
  chorus: $call C6:6 A5:6 C6:4 | D6:6 B5:6 G5:4 | $call A5 C6 F6:4 E6:4 C6:4 | B5:8 G#5:4 .:4 |
  major: C4+E4 G4 C5 C4+E4 G4 C5 C4+E4 G4
  minor: C4+Eb4 G4 C5 C4+Eb4 G4 C5 C4+Eb4 G4
  verse_chords: $minor^-3 $major^5 $major $major^-5 $minor^-3 $major^5 $major $major^-5
  chorus_chords: $minor^2 $minor^-3 $major^5 $major^-5 $minor^2 $minor^-3 $major^5 $major^4
  step: C3? C3 C3? C3 C3? C3 G2 C3
  verse_bass: $step^-3 $step^-7 $step $step^-5 $step^-3 $step^-7 $step $step^-5
  chorus_bass: $step^2 $step^-3 $step^-7 $step^-5 $step^2 $step^-3 $step^-7 $step^4
tracks:
  - {fm: 1, fm_ratio: 5, fm_decay: 0.06, sustain: 0.4, release: 0.35, echo: 0.45, length: 2, pan: -0.2, gain: 0.17, notes: $verse*2 $chorus}
  - {wave: triangle, attack: 0.03, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, length: 2, pan: -0.8, gain: 0.12, notes: .:128 $verse^-12 $chorus^-12}
  - {fm: 1, fm_ratio: 1, fm_decay: 0.2, sustain: 0.4, release: 0.15, length: 2, pan: 0.8, gain: 0.12, notes: $verse_chords*2 $chorus_chords}
  - {wave: triangle, gate: 0.6, length: 2, gain: 0.2, notes: $verse_bass*2 $chorus_bass}
  - {drop: 28, drop_time: 0.02, sustain: 0, decay: 0.2, gain: 0.17, notes: A1:4}
  - {wave: noise, filter: bandpass, cutoff: 2200, sustain: 0, decay: 0.07, gain: 0.3, notes: .:4 x:8 x:8 x:8 x:8 x:8 x:8 x:4 x:2 x? x? x x x:2}
  - {wave: noise, filter: bandpass, cutoff: 6000, sustain: 0, decay: 0.07, attack: 0.015, pan: -0.8, gain: 0.1, notes: x?:2 x x?}
