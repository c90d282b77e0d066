# One of the last seconds: a wood block.
tempo: 600
vary: 0.2
tracks:
  - {fm: 1.5, fm_ratio: 1.6, fm_decay: 0.015, sustain: 0, decay: 0.09, gate: 4, gain: 0.18, notes: F5}
  - {sustain: 0, decay: 0.07, gate: 4, gain: 0.1, notes: F4}
  - {wave: noise, filter: bandpass, cutoff: 3000, sustain: 0, decay: 0.015, gate: 4, gain: 0.38, notes: x}
