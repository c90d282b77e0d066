# A shot: short and light.
tempo: 600
vary: 1
tracks:
  - {wave: pulse, duty: 0.25, filter: lowpass, cutoff: 2400, drop: 14, sustain: 0, decay: 0.09, gate: 4, gain: 0.2, notes: E5}
  - {wave: noise, filter: bandpass, cutoff: 3500, sustain: 0, decay: 0.03, gate: 4, gain: 0.44, notes: x}
