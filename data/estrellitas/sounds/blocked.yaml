# A cloud bounces off a shield: a puff, a spring and a glassy ring.
tempo: 600
vary: 0.7
tracks:
  - {wave: noise, filter: lowpass, cutoff: 700, sweep: 1.5, attack: 0.008, sustain: 0, decay: 0.12, gate: 4, gain: 0.35, notes: x:2}
  - {wave: triangle, drop: -12, drop_time: 0.04, sustain: 0.3, release: 0.15, gain: 0.24, notes: C5:5}
  - {fm: 0.7, fm_ratio: 2.76, fm_decay: 0.1, detune: 0.15, sustain: 0.4, release: 0.35, echo: 0.25, pan: 0.2, gain: 0.09, notes: . G5:4}
