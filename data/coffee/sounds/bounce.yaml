# A balloon lands: a quiet rubber bump.
tempo: 600
vary: 2
tracks:
  - {drop: -7, drop_time: 0.04, fm: 1, fm_ratio: 1, sustain: 0, decay: 0.16, gate: 4, gain: 0.11, notes: G3:2}
  - {wave: noise, filter: lowpass, cutoff: 600, sustain: 0, decay: 0.04, gate: 4, gain: 0.38, notes: x}
