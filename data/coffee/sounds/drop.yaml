# An item drops: a small falling whistle.
tempo: 600
vary: 1
tracks:
  - {wave: triangle, slide: -40, release: 0.1, echo: 0.2, gain: 0.14, notes: B5:5}
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.1, gate: 4, gain: 0.12, notes: E5}
