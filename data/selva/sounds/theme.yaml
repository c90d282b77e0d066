# The round, in F: a marimba tune, the pan flute joins, sings, then trades calls with it.
group: music
loop: true
volume: 0.94
tempo: 120
patterns:
  hook: C5:3 F5:3 A5 . A5 G5 F5 | D5:3 F5:3 A5 .
  verse: $hook F5:1 G5:1 A5:4 | Bb5:3 F5:3 D5 . D5 F5 G5 | E5:3 G5:3 C5 .:8 |
    $hook A5:1 C6:1 D6:4 | C6:3 G5:3 E5 . C5 D5 E5 | F5:3 A5:3 F5 .:8 |
  descant: A4:12 C5:4 | D5:12 .:4 | F5:8 Bb4:8 | C5:8 G5 A5 G5 E5 | F5:8 C5:8 | A4:8 F5:8 |
    E5:8 G4:8 | A4:8 . F4 A4 C5 |
  song: D5:6 F5 Bb5:6 A5 | G5:6 E5 G5:8 | C5:6 E5 A5:6 G5 | F5:6 E5 D5:8 |
    Bb4 D5 G5:4 Bb5:6 A5 | G5:4 E5 G5 C6:6 Bb5 | A5:12 G5 F5 | G5:12 .:4 |
  calls: A5:3 D6:3 C6 A5:8 | .:16 | A5:3 D6:3 E6 F6:8 | .:16 | D6:3 Bb5:3 G5 F5:8 | .:16 |
    Bb5:3 G5:3 F5 D5:8 | E5:8 .:8 |
  flute: .:128 $descant $song $calls
  answer: G5 G5:1 E5:1 C5 E5 G5:3 E5:3 C5 |
  answers: .:16 $answer .:16 $answer .:16 E5 E5:1 C5:1 A4 C5 E5:3 A5:3 E5 | .:24 C5 Bb4 A4 G4 |
  major: .:2 A3+F4 .:2 C4? A3+F4:4 C4+F4:2 A3?:2 C4+A4:2
  minor: .:2 Ab3+F4 .:2 C4? Ab3+F4:4 C4+F4:2 Ab3?:2 C4+Ab4:2
  verse_comp: $major $minor^-3 $major^5 $major^-5 $major $minor^-3 $major^-5 $major
  comp: $major^5 $major^-5 $minor^4 $minor^-3 $minor^2 $major^-5 $major $major^-5 $minor^-3
    $major^-5 $minor^-3 $major^-5 $major^5 $minor^4 $minor^2 $major^-5
  chords: Bb3+D4+F4 C4+E4+G4 C4+E4+A4 D4+F4+A4 D4+G4+Bb4 C4+E4+G4 C4+F4+A4 C4+E4+G4
  sway: F2:3 F2?:3 C3:2 F2:3 F3?:3 C3:2
  verse_bass: $sway $sway^-3 $sway^5 $sway^-5 $sway $sway^-3 $sway^-5 $sway
  bass: $sway^5 $sway^-5 $sway^4 $sway^-3 $sway^2 $sway^-5 $sway $sway^-5 $sway^-3 $sway^-5
    $sway^-3 $sway^-5 $sway^5 $sway^4 $sway^2 $sway^-5
  conga: F3:3 C4? C4:2 G3 G3 F3:3 C4? C4:2 G3:2
  fill: F3:3 C4? C4:2 G3:2 C4 C4 C4? G3 G3 G3? F3 F3
tracks:
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.55, gate: 0.6, release: 0.15, echo: 0.3, pan: 0.3, length: 2, gain: 0.16, notes: $verse*2 .:128 $answers}
  - {fm: 0.5, fm_decay: 5, attack: 0.04, drop: -0.7, release: 0.12, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, pan: 0.3, length: 2, gain: 0.11, notes: $flute}
  - {wave: noise, filter: bandpass, cutoff: 2000, attack: 0.015, decay: 0.2, sustain: 0, length: 2, gain: 0.1, notes: $flute}
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.3, gate: 0.6, release: 0.15, pan: 0.8, gain: 0.076, notes: $verse_comp*2 $comp}
  - {wave: triangle, attack: 0.3, pan: -0.7, length: 16, gain: 0.029, notes: .:256 $chords .:128}
  - {fm: 1, fm_ratio: 1, fm_decay: 0.1, decay: 0.5, sustain: 0.3, gain: 0.16, notes: $verse_bass*2 $bass}
  - {drop: 4, drop_time: 0.015, fm: 1, fm_ratio: 1.6, fm_decay: 0.02, sustain: 0, decay: 0.18, pan: -0.8, gain: 0.17, notes: $conga*3 $fill}
  - {drop: 12, sustain: 0, decay: 0.25, gate: 0.2, gain: 0.14, notes: C2:8}
  - {wave: noise, filter: bandpass, cutoff: 6000, sustain: 0, decay: 0.07, gate: 0.3, attack: 0.015, pan: 0.7, gain: 0.07, notes: x?:2 x! x?}
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.05, gate: 0.3, pan: -0.7, gain: 0.06, notes: C6:3*2 C6:4 C6:2 C6:4}
