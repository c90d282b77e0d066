# Two jellies become one: a wobble.
tempo: 600
vary: 1.5
tracks:
  - {wave: triangle, drop: -7, drop_time: 0.08, vibrato: 3, vibrato_rate: 14, sustain: 0, decay: 0.35, gate: 4, gain: 0.16, notes: G3:4}
