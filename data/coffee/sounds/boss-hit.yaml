# A boss's weak point is struck: a short, dry smack.
tempo: 600
vary: 1.5
tracks:
  - {wave: triangle, drop: 14, drop_time: 0.012, sustain: 0, decay: 0.08, gate: 4, gain: 0.23, notes: B3}
  - {fm: 2, fm_ratio: 1.5, fm_decay: 0.02, sustain: 0, decay: 0.06, gate: 4, gain: 0.092, notes: F#5}
  - {wave: noise, filter: bandpass, cutoff: 1700, sustain: 0, decay: 0.04, gate: 4, gain: 0.4, notes: x}
