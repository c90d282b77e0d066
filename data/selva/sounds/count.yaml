# The score is tallied: a small wooden tick.
tempo: 600
vary: 0.7
tracks:
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.06, gate: 4, gain: 0.17, notes: C6}
  - {sustain: 0, decay: 0.04, gate: 4, gain: 0.1, notes: C5}
