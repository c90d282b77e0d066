# A shot: a racket-like thwack.
tempo: 600
vary: 1.2
tracks:
  - {drop: 14, drop_time: 0.01, fm: 1.5, fm_ratio: 1.6, fm_decay: 0.02, sustain: 0, decay: 0.11, gate: 4, gain: 0.2, notes: C4:2}
  - {wave: noise, filter: bandpass, cutoff: 1600, sustain: 0, decay: 0.06, gate: 4, resonance: 0.5, gain: 0.64, notes: x}
  - {drop: 12, sustain: 0, decay: 0.1, gate: 4, gain: 0.11, notes: F2}
