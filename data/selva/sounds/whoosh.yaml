# A dragonfly is hit: a gust of air.
tempo: 600
vary: 2
tracks:
  - {wave: noise, filter: bandpass, cutoff: 900, resonance: 0.6, sweep: 2.5, sweep_time: 0.1, attack: 0.04, release: 0.15, gain: 0.45, notes: x:5}
  - {slide: 70, attack: 0.02, release: 0.1, echo: 0.2, gain: 0.1, notes: F5:3}
