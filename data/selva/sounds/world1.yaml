# The lazy river, in B flat: a swaying marimba tune, then the flute drifts over its ripples.
group: music
loop: true
tempo: 92
volume: 0.97
swing: 0.18
patterns:
  drift: D5:3 F5:1 G5 F5:6 D5 C5 | Bb4:3 D5:1 G4:8 . Bb4 |
  a: $drift Eb5:3 G5:1 Bb5 G5:6 F5 Eb5 | D5 C5:10 . F4 |
    $drift C5:3 Eb5:1 G5 F5:4 C5 D5 C5 | Bb4:8 .:8 |
  b: G5:6 Bb5 C6:4 Bb5:4 | A5:6 F5 C5:8 | F5:6 A5 C6:4 A5:4 | Bb5:6 G5 D5:8 |
    Eb5:4 G5 Bb5:6 G5:4 | F5:6 D5 Bb4:8 | C5 D5 Eb5:4 G5:6 Eb5 | C5:12 .:4 |
  major: . F4 Bb3+D4:2 . F4? Bb4 F4? . D4 Bb3+F4:2 . D4? F4:2
  minor: . F4 Bb3+Db4:2 . F4? Bb4 F4? . Db4 Bb3+F4:2 . Db4? F4:2
  ripples: $major $minor^-3 $major^5 $major^-5 $major $minor^-3 $major^-5 $major
    $major^5 $major^-5 $minor^4 $minor^-3 $minor^2 $major $minor^2 $major^-5
  row: Bb2:6 F2?:2 Bb2:4 F2:4
  bass: $row $row^-3 $row^5 $row^-5 $row $row^-3 $row^-5 $row
    $row^5 $row^-5 $row^4 $row^-3 $row^2 $row $row^2 $row^-5
  conga: F3:4 C4?:3 C4? F3:2 G3:2 C4:4
tracks:
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.8, release: 0.15, echo: 0.4, pan: -0.3, length: 2, gain: 0.21, notes: $a $b^-12}
  - {fm: 0.5, fm_decay: 5, attack: 0.03, drop: -0.7, release: 0.1, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, pan: 0.3, length: 2, gain: 0.1, notes: .:128 $b}
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.35, release: 0.15, pan: 0.8, gain: 0.092, notes: $ripples}
  - {fm: 1, fm_ratio: 1, fm_decay: 0.1, decay: 0.5, sustain: 0.3, gain: 0.16, notes: $bass}
  - {drop: 4, drop_time: 0.015, fm: 1, fm_ratio: 1.6, fm_decay: 0.02, sustain: 0, decay: 0.18, pan: 0.8, gain: 0.155, notes: $conga*3 F3:4 C4:2 C4? G3 G3:2 F3:2 F3:4}
  - {wave: noise, filter: bandpass, cutoff: 6000, sustain: 0, decay: 0.07, attack: 0.015, pan: 0.7, gain: 0.06, notes: x?:2 x x?}
