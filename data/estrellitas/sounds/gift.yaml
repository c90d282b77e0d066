# A power-up: three bubbling runs and a shimmer.
volume: 0.6
tempo: 600
vary: 0.2
patterns:
  run: C5:2 E5:2 G5:2
tracks:
  - {fm: 0.9, drop: -3, drop_time: 0.015, sustain: 0.4, release: 0.15, echo: 0.25, gain: 0.16, notes: $run $run^5 $run^7}
  - {sustain: 0.4, release: 0.45, tremolo: 0.5, tremolo_rate: 14, echo: 0.3, pan: 0.2, gain: 0.14, notes: .:18 C6+E6+G6:6}
