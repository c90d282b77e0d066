# An egg or a bubble is hit: a dry knock, and a bounce.
tempo: 600
vary: 1.5
tracks:
  - {wave: noise, filter: bandpass, cutoff: 3000, sustain: 0, decay: 0.04, gain: 0.35, notes: x x}
  - {slide: 70, sustain: 0, decay: 0.2, gate: 4, gain: 0.24, notes: C5:3}
