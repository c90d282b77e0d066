# A balloon goes down a drain: a gulp.
tempo: 600
vary: 2
tracks:
  - {drop: 12, drop_time: 0.07, sustain: 0, decay: 0.14, gate: 4, gain: 0.16, notes: A3:3 E4:3}
