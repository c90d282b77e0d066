# A bomb explodes.
tempo: 600
vary: 1.5
tracks:
  - {wave: noise, filter: lowpass, cutoff: 380, sweep: 3.5, sweep_time: 0.1, sustain: 0, decay: 0.8, gate: 4, echo: 0.25, gain: 0.49, notes: x:8}
  - {drop: 26, drop_time: 0.05, sustain: 0, decay: 0.55, gate: 4, gain: 0.17, notes: G1:6}
  - {wave: noise, filter: bandpass, cutoff: 1500, sustain: 0, decay: 0.07, gate: 4, gain: 0.18, notes: .:5 x:3 x:4 x?:3 x?}
