# An animal is fed: three crunchy bites and a gulp.
tempo: 600
volume: 1.17
vary: 1.5
tracks:
  - {wave: noise, filter: bandpass, cutoff: 1300, sweep: 1, sweep_time: 0.03, sustain: 0, decay: 0.1, tremolo: 0.7, tremolo_rate: 70, gain: 0.6, notes: x:5 x:5 x?:5}
  - {wave: triangle, drop: 7, sustain: 0, decay: 0.13, gain: 0.2, notes: A3:5 F3:5 A3:5}
  - {drop: -12, drop_time: 0.04, sustain: 0, decay: 0.2, gain: 0.16, notes: .:15 C5:5}
