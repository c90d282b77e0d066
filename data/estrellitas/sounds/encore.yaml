# The second lap is a polka in G, with a chorus that leaps.
group: music
loop: true
volume: 0.8
tempo: 156
patterns:
  hook: D5 G5 G5 A5:1 G5:1 B5 G5 D5:4 | E5 G5 G5 A5:1 G5:1 C6:4 .:4 |
  verse: $hook B5 D6 B5 G5 D5:4 B5:4 | A5 . F#5 . D5:4 .:4 | $hook C6 A5 F#5 D5 E5:4 F#5:4 |
    G5 . B5 . G5:4 .:4 |
  chorus: B5:8 G5:4 E5:4 | F#5:6 B5 D6:8 | C6:8 G5:4 E5:4 | D5:6 G5 B5:8 | C6 B5 A5:4 E5:4 A5:4 |
    B5 A5 G5:4 D5:4 G5:4 | E5 A5 C#6:4 E6:4 C#6:4 | D6:12 .:4 |
  major: . E4+G4 . E4+G4 . E4+G4 . E4+G4
  minor: . Eb4+G4 . Eb4+G4 . Eb4+G4 . Eb4+G4
  verse_chords: $major^-5 $major $major^-5 $major^2 $major^-5 $major $major^2 $major^-5
  chorus_chords: $minor^4 $minor^-1 $major $major^-5 $minor^-3 $major^-5 $major^-3 $major^2
  step: C3:4 G2:4 C3:4 G2:4
  verse_bass: $step^-5 $step $step^-5 $step^2 $step^-5 $step $step^2 $step^-5
  chorus_bass: $step^4 $step^-1 $step $step^-5 $step^-3 $step^-5 $step^-3 $step^2
tracks:
  - {fm: 1, fm_ratio: 5, fm_decay: 0.06, sustain: 0.4, release: 0.35, echo: 0.45, length: 2, pan: -0.2, gain: 0.17, notes: $verse*2 $chorus}
  - {wave: triangle, attack: 0.03, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, length: 2, pan: -0.8, gain: 0.12, notes: .:128 $verse^-12 $chorus^-12}
  - {fm: 1, fm_ratio: 1, fm_decay: 0.2, sustain: 0.4, release: 0.15, length: 2, pan: 0.8, gain: 0.12, notes: $verse_chords*2 $chorus_chords}
  - {wave: triangle, gate: 0.6, length: 2, gain: 0.2, notes: $verse_bass*2 $chorus_bass}
  - {drop: 28, drop_time: 0.02, sustain: 0, decay: 0.2, gain: 0.17, notes: A1:8}
  - {wave: noise, filter: bandpass, cutoff: 2200, sustain: 0, decay: 0.07, gain: 0.3, notes: .:4 x:8 x:8 x:8 x:8 x:8 x:8 x:4 x:2 x? x? x x x:2}
  - {wave: noise, filter: bandpass, cutoff: 6000, sustain: 0, decay: 0.07, attack: 0.015, pan: -0.8, gain: 0.1, notes: x?:2 x x?}
