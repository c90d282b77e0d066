# The second lap is a carnival in E flat: the marimba dances, and the flute calls over it.
group: music
loop: true
volume: 0.75
tempo: 138
patterns:
  hook: Bb5 G5:1 Bb5:3 G5 Eb5 G5 Bb5:4 | C6 Ab5:1 C6:3 Ab5 Eb5:4 .:4 |
  verse: $hook D5 F5:1 Bb5:3 Ab5 F5 Ab5 Bb5:4 | G5:3 F5:3 Eb5 Bb4:4 .:4 |
    $hook D6:3 Bb5:3 Ab5 F5 D5 F5:4 | Eb5:3 G5:3 Eb5 .:8 |
  call: G5:3 C6:3 Eb6:10 | D6:3 Bb5:3 G5:10 |
  chorus: $call Ab5:3 C6:3 Eb6 C6:4 Ab5:4 | Bb5:12 .:4 | $call Ab5:3 C6:3 F6 Eb6:4 C6:4 |
    D6:12 .:4 |
  major: . E4+G4 . E4+G4 . E4+G4:3 C5:3
  minor: . Eb4+G4 . Eb4+G4 . Eb4+G4:3 C5:3
  verse_chords: $major^3 $major^-4 $major^-2 $major^3*2 $major^-4 $major^-2 $major^3
  chorus_chords: $minor $minor^-5 $major^-4 $major^3 $minor $minor^-5 $minor^5 $major^-2
  step: C3:3 C3:3 G2 C3:3 C3:3 G2
  verse_bass: $step^3 $step^-4 $step^-2 $step^3*2 $step^-4 $step^-2 $step^3
  chorus_bass: $step $step^-5 $step^-4 $step^3 $step $step^-5 $step^-7 $step^-2
tracks:
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.6, release: 0.15, echo: 0.45, length: 2, pan: -0.2, gain: 0.2, notes: $verse*2 $chorus^-12}
  - {fm: 0.5, fm_decay: 5, attack: 0.03, drop: -0.7, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, length: 2, pan: 0.2, gain: 0.12, notes: .:128 $verse $chorus}
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.6, release: 0.15, length: 2, pan: 0.8, gain: 0.1, notes: $verse_chords*2 $chorus_chords}
  - {fm: 1, fm_ratio: 1, fm_decay: 0.2, sustain: 0.4, length: 2, gain: 0.15, notes: $verse_bass*2 $chorus_bass}
  - {drop: 28, drop_time: 0.02, sustain: 0, decay: 0.2, gain: 0.17, notes: A1:4}
  - {drop: 4, drop_time: 0.02, fm: 1, fm_ratio: 1.6, fm_decay: 0.03, sustain: 0, decay: 0.2, pan: -0.8, gain: 0.2, notes: F3:3 C4 C4:2 G3:2 F3:3 C4 G3 G3 C4:2}
  - {wave: noise, filter: bandpass, cutoff: 6000, sustain: 0, decay: 0.07, attack: 0.015, pan: -0.8, gain: 0.1, notes: x?:2 x x?}
