# The round starts: a wand sweeps up.
tempo: 600
tracks:
  - {fm: 1, fm_ratio: 5, fm_decay: 0.06, sustain: 0.4, release: 0.35, echo: 0.3, gain: 0.18, notes: C5:2 E5:2 G5:2 A5:2 D6:2 E6:3 G6+C6:4}
  - {wave: triangle, drop: -12, drop_time: 0.1, release: 0.3, gain: 0.16, notes: C4:14}
  - {wave: noise, filter: bandpass, cutoff: 6000, sweep: -2, attack: 0.25, release: 0.3, gain: 0.15, notes: x:12}
