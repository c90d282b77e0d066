# A firework: whistle, bang and crackle.
tempo: 600
vary: 3
tracks:
  - {slide: 30, vibrato: 0.3, vibrato_rate: 25, attack: 0.08, gain: 0.04, notes: F5:11}
  - {wave: noise, filter: lowpass, cutoff: 400, sustain: 0, decay: 0.7, gate: 4, sweep: 3, sweep_time: 0.06, echo: 0.3, gain: 0.8, notes: .:12 x:8}
  - {drop: 24, sustain: 0, decay: 0.4, gate: 4, gain: 0.18, notes: .:12 C2:4}
  - {wave: noise, filter: bandpass, cutoff: 4500, sustain: 0, decay: 0.025, gate: 4, echo: 0.5, pan: 0.3, gain: 0.32, notes: .:19 x:2 x? x:3 x:2 x? x:3 x?:2 x?:4 x?}
