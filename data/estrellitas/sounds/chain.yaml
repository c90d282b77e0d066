# The chain grows: a quick climb.
volume: 0.7
tempo: 600
tracks:
  - {fm: 0.8, fm_ratio: 3, fm_decay: 0.05, sustain: 0.3, release: 0.2, echo: 0.3, gain: 0.2, notes: G5:2 C6:2 E6:2 G6:4}
