# The forest is saved, in F: the theme's call climbs on, and the flute carries it home.
group: music
loop: true
volume: 0.8
tempo: 104
patterns:
  hook: C5:3 F5:3 A5 . A5 G5 F5 | D5:3 F5:3 Bb5 D6:8 |
  verse: $hook C6:3 A5:3 F5 . F5 G5 A5 | G5:12 .:4 | $hook C6:3 G5:3 E5 . C5 D5 E5 | F5:12 .:4 |
  chorus: D5:6 F5 Bb5:6 A5 | G5:6 E5 C6:8 | C#6:6 A5 E5:6 G5 | F5:6 A5 D6:8 |
    Db6:3 Ab5:3 F5 Ab5:8 | Eb6:3 Bb5:3 G5 Bb5:8 | C6:3 A5:3 C6 F6:8 | E6:4 C6:4 G5:4 .:4 |
  major: C4+E4 G4:1 C5:1 E4+G4 G4:1 C5:1 C4+E4 G4:1 C5:1 E4+G4 C5
  minor: C4+Eb4 G4:1 C5:1 Eb4+G4 G4:1 C5:1 C4+Eb4 G4:1 C5:1 Eb4+G4 C5
  verse_chords: $major^5 $major^-2 $major^5 $major $major^5 $major^-2 $major $major^5
  chorus_chords: $major^-2 $major $major^-3 $minor^2 $major^1 $major^3 $major^5 $major
  step: C3:6 G2 C3:4 G2:4
  verse_bass: $step^-7 $step^-2 $step^-7 $step $step^-7 $step^-2 $step $step^-7
  chorus_bass: $step^-2 $step $step^-3 $step^2 $step^1 $step^3 $step^-7 $step
tracks:
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.6, release: 0.15, echo: 0.45, length: 2, pan: -0.2, gain: 0.2, notes: $verse*2 $chorus^-12}
  - {fm: 0.5, fm_decay: 5, attack: 0.03, drop: -0.7, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, length: 2, pan: 0.2, gain: 0.12, notes: .:128 $verse $chorus}
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.6, release: 0.15, length: 2, pan: 0.8, gain: 0.1, notes: $verse_chords*2 $chorus_chords}
  - {fm: 1, fm_ratio: 1, fm_decay: 0.2, sustain: 0.4, length: 2, gain: 0.15, notes: $verse_bass*2 $chorus_bass}
  - {drop: 28, drop_time: 0.02, sustain: 0, decay: 0.2, gain: 0.17, notes: A1:8}
  - {drop: 4, drop_time: 0.02, fm: 1, fm_ratio: 1.6, fm_decay: 0.03, sustain: 0, decay: 0.2, pan: -0.8, gain: 0.2, notes: F3:4 C4:2 G3 G3 F3:2 G3:2 C4:4}
  - {wave: noise, filter: bandpass, cutoff: 6000, sustain: 0, decay: 0.07, attack: 0.015, pan: -0.8, gain: 0.1, notes: x?:2 x x?}
