# A formation arrives: balloons inflate.
tempo: 600
vary: 1
tracks:
  - {wave: triangle, detune: 7, slide: 24, attack: 0.2, vibrato: 0.6, vibrato_rate: 14, release: 0.15, echo: 0.2, gain: 0.11, notes: E3:16}
  - {wave: noise, filter: bandpass, cutoff: 2500, sweep: -2, attack: 0.25, release: 0.15, gain: 0.31, notes: x:14}
