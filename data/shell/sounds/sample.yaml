# What the service menu plays while the games' volume is set.
group: game
tempo: 240
volume: 1.2
tracks:
  - {wave: triangle, gain: 0.3, decay: 0.12, sustain: 0.3, notes: G5 D6:2}
