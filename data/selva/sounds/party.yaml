# A party round, in F: the marimba monkeys about to a calypso, and the flute answers like a parrot.
group: music
loop: true
volume: 0.81
tempo: 176
patterns:
  hook: A4 C5 . F5 . F5 G#5:1 A5:3 | Bb5:3 F5:3 D5 . F5 D5 Bb4 | G4 C5 . E5 . E5 F#5:1 G5:3 |
  ask: $hook A5:3 F5:3 C5 .:8 | A5 A5 . C6 . A5 G5 F5 | D5 D5 . Bb5 . F5 Eb5 D5 |
    B4:3 D5:3 G5 F5 D5 B4 D5 | C5:3 E5:3 G5 .:8 |
  answer: $hook A5:3 F5:3 C6 .:8 | D6 C6 . A5 . F#5 A5 C6 | B5 A5 . G5 . D5 F5 G5 |
    Bb5:3 G5:3 E5 C5 D5 E5 G5 | F5:3 F5:3 F4 .:8 |
  parrot: D6:6 Bb5 F5 Bb5 D6 F6 | D6 Bb5 .:12 | C6:6 A5 F5 A5 C6 F6 | C6 A5 .:12 |
    B5:6 G5 D5 G5 B5 D6 | F6 D6 .:12 | E6:3 C6:3 G5 Bb5:3 G5:3 E5 | C6 . C6 C6 .:8 |
  mimic: .:22 D5 Bb4 . D5 Bb4 | .:22 C5 A4 . C5 A4 | .:22 F5 D5 . B4 G4 | .:24 C5 Bb4 A4 G4 |
  strum: .:2 E4+G4:2 C4?:2 E4+G4 E4+G4? .:2 C4+G4:2 E4?:2 E4+G4:2
  round: $strum^5 $strum^-2 $strum $strum^5
  chords: $round $strum^5 $strum^-2 $strum^-5 $strum $round $strum^2 $strum^-5 $strum $strum^5
    $strum^-2*2 $strum^5*2 $strum^-5*2 $strum*2
  sway: C3:6 E3:2 .:2 G2:2 C3:2 G2?:2
  circle: $sway^-7 $sway^-2 $sway $sway^-7
  bass: $circle $sway^-7 $sway^-2 $sway^-5 $sway $circle $sway^2 $sway^-5 $sway $sway^-7
    $sway^-2*2 $sway^-7*2 $sway^-5*2 $sway*2
  conga: F3:3 C4? C4:2 G3:2 F3:2 C4 C4? G3:2 C4:2
tracks:
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.5, release: 0.12, echo: 0.2, pan: 0.25, length: 2, gain: 0.2, notes: $ask $answer $mimic}
  - {fm: 0.5, fm_decay: 5, attack: 0.02, drop: -1.2, release: 0.1, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.35, pan: 0.75, length: 2, gate: 0.75, gain: 0.13, notes: .:58 C6 A5 C6 .:58 E6 C6 G5 .:58 F6 C6 A5 .:58 C6 F6:4 $parrot}
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.25, pan: -0.8, gain: 0.079, notes: $chords}
  - {fm: 1, fm_ratio: 1, fm_decay: 0.1, decay: 0.5, sustain: 0.3, gain: 0.17, notes: $bass}
  - {drop: 4, drop_time: 0.015, fm: 1, fm_ratio: 1.6, fm_decay: 0.02, sustain: 0, decay: 0.18, pan: -0.8, gain: 0.155, notes: $conga*3 C4:2 C4 C4 G3:2 G3 G3 C4 G3 C4 G3 F3:2 F3:2}
  - {drop: 12, sustain: 0, decay: 0.2, gain: 0.13, notes: C2:4}
  - {wave: noise, filter: bandpass, cutoff: 6000, sustain: 0, decay: 0.07, attack: 0.015, pan: -0.7, gain: 0.08, notes: x? x? x! x?}
