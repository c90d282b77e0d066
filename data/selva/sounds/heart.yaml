# A heart arrives: a round pop.
tempo: 600
vary: 1
tracks:
  - {drop: -12, sustain: 0, decay: 0.18, gate: 4, gain: 0.25, notes: C5:2}
  - {fm: 1, fm_ratio: 5, fm_decay: 0.06, sustain: 0.4, release: 0.2, echo: 0.3, gain: 0.11, notes: .:2 F5:2}
