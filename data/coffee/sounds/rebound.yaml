# A shot comes back off the mirror: a small chime.
tempo: 600
vary: 2
tracks:
  - {fm: 1, fm_ratio: 3, fm_decay: 0.04, sustain: 0, decay: 0.14, gate: 4, gain: 0.07, notes: E6:2}
