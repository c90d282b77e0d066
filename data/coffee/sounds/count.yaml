# One second of the continue countdown.
tempo: 600
vary: 0.1
tracks:
  - {wave: pulse, duty: 0.25, filter: lowpass, cutoff: 1600, release: 0.1, echo: 0.2, gain: 0.14, notes: E5:3}
  - {drop: 7, sustain: 0, decay: 0.15, gate: 4, gain: 0.14, notes: E3:2}
