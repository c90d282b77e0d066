# Something changes as it falls: a bubble bursts.
volume: 0.6
tempo: 600
vary: 1
tracks:
  - {wave: triangle, drop: -12, drop_time: 0.04, sustain: 0.3, release: 0.15, gain: 0.3, notes: C5:3}
