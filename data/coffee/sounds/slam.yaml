# The logo lands.
tempo: 600
vary: 0.3
tracks:
  - {drop: 24, drop_time: 0.05, sustain: 0, decay: 0.6, gate: 4, gain: 0.19, notes: A1:8}
  - {wave: noise, filter: lowpass, cutoff: 500, sustain: 0, decay: 0.7, gate: 4, sweep: 3, sweep_time: 0.06, echo: 0.3, gain: 0.55, notes: x:8}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 900, sweep: 2, sustain: 0, decay: 0.9, gate: 4, echo: 0.3, gain: 0.039, notes: G2+D3+G3:10}
