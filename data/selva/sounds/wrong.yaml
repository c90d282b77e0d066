# Not that one: two soft notes shake their head.
tempo: 600
volume: 1.01
vary: 0.3
tracks:
  - {wave: triangle, attack: 0.015, drop: 1, release: 0.1, gain: 0.17, notes: A4:4 .:2 F4:8}
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.25, gain: 0.08, notes: A3:6 F3:8}
