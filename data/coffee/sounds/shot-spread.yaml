# A spread shot: three pellets fan out.
tempo: 600
vary: 1
tracks:
  - {wave: pulse, duty: 0.25, filter: lowpass, cutoff: 2400, drop: 12, sustain: 0, decay: 0.06, gate: 4, gain: 0.14, notes: A5 E5 B4}
  - {wave: noise, filter: bandpass, cutoff: 2200, sweep: 1, sweep_time: 0.03, sustain: 0, decay: 0.07, gate: 4, gain: 0.34, notes: x}
