# Get ready: three short calls and a long one.
tempo: 600
tracks:
  - {wave: pulse, duty: 0.25, filter: lowpass, cutoff: 3000, release: 0.12, echo: 0.2, gain: 0.18, notes: B4:3 .:4 B4:3 .:4 B4:3 .:4 E5:14}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1400, release: 0.3, pan: -0.3, gain: 0.06, notes: .:21 E3+B3+E4:14}
  - {wave: noise, filter: bandpass, cutoff: 2200, sustain: 0, decay: 0.18, gate: 4, gain: 0.56, notes: x:7*4}
