# The thundercloud marches in C minor, and the chorus clears into C major.
group: music
loop: true
volume: 0.85
tempo: 96
patterns:
  hook: C5:3 C5:1 G5:8 F5:3 G5:1 | Ab5:3 Eb5:1 C6:8 Bb5:3 Ab5:1 |
  verse: $hook Bb5:3 G5:1 Eb6:8 D6:3 C6:1 | D6:8 Bb5:4 .:4 | $hook F5:3 Ab5:1 Db6:8 C6:3 Ab5:1 |
    B5:8 G5:4 .:4 |
  chorus: C6:6 G5 C6:4 E6:4 | F6:6 C6 A5:8 | E6:6 D6 C6:4 A5:4 | D6:12 .:4 | Eb6:6 C6 Ab5:4 C6:4 |
    F6:6 D6 Bb5:4 D6:4 | G6:12 E6:4 | D6:8 B5:4 G5:4 |
  major: C4+E4 G4:1 C5:1 E4+G4 G4:1 C5:1 C4+E4 G4:1 C5:1 E4+G4 C5
  minor: C4+Eb4 G4:1 C5:1 Eb4+G4 G4:1 C5:1 C4+Eb4 G4:1 C5:1 Eb4+G4 C5
  verse_chords: $minor $major^-4 $major^3 $major^-2 $minor $major^-4 $major^1 $major^-5
  chorus_chords: $major $major^5 $minor^-3 $major^-5 $major^-4 $major^-2 $major $major^-5
  step: C3:3 C3:1 C3:4 C3:3 C3:1 G2:4
  verse_bass: $step $step^-4 $step^3 $step^-2 $step $step^-4 $step^1 $step^-5
  chorus_bass: $step $step^-7 $step^-3 $step^-5 $step^-4 $step^-2 $step $step^-5
tracks:
  - {fm: 1, fm_ratio: 5, fm_decay: 0.06, sustain: 0.4, release: 0.35, echo: 0.45, length: 2, pan: -0.2, gain: 0.17, notes: $verse*2 $chorus}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1800, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, length: 2, pan: -0.8, gain: 0.07, notes: .:128 $verse^-12 $chorus^-12}
  - {fm: 1, fm_ratio: 1, fm_decay: 0.2, sustain: 0.4, release: 0.15, length: 2, pan: 0.8, gain: 0.12, notes: $verse_chords*2 $chorus_chords}
  - {wave: triangle, gate: 0.6, length: 2, gain: 0.2, notes: $verse_bass*2 $chorus_bass}
  - {drop: 28, drop_time: 0.02, sustain: 0, decay: 0.2, gain: 0.17, notes: A1:4}
  - {wave: noise, filter: bandpass, cutoff: 2200, sustain: 0, decay: 0.07, gain: 0.3, notes: x:2 x? x? x:4}
  - {wave: noise, filter: lowpass, cutoff: 200, sweep: 3, sustain: 0, decay: 4, gain: 0.6, notes: x:32 .:32}
