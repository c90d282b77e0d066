# A coffee is collected: a cup clinks, two gulps, a glow.
tempo: 600
vary: 0.4
tracks:
  - {fm: 1, fm_ratio: 1.41, sustain: 0, decay: 0.15, gate: 4, gain: 0.18, notes: B6:2}
  - {slide: 110, release: 0.03, gain: 0.23, notes: .:2 G3:3 . B3:3}
  - {fm: 1.4, fm_ratio: 1, fm_decay: 0.4, sustain: 0.4, release: 0.3, echo: 0.3, gain: 0.21, notes: .:11 G5:2 B5+D6:4}
