# Two baskets collide: a rubbery boing.
tempo: 600
vary: 1.5
tracks:
  - {fm: 1.4, fm_ratio: 1, fm_decay: 0.12, drop: -7, drop_time: 0.05, vibrato: 2, vibrato_rate: 17, sustain: 0.4, release: 0.18, gain: 0.26, notes: C4:7}
  - {drop: 14, drop_time: 0.02, sustain: 0, decay: 0.15, gate: 4, gain: 0.2, notes: C3:2}
