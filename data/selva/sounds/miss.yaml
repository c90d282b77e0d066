# A miss: the ball plops into the leaves.
tempo: 600
vary: 2
tracks:
  - {wave: triangle, slide: -60, sustain: 0, decay: 0.18, gate: 4, gain: 0.14, notes: A3:2}
  - {wave: noise, filter: bandpass, cutoff: 2500, sustain: 0, decay: 0.1, gate: 4, attack: 0.015, gain: 0.35, notes: x:2 x?:2}
