# Pausing: three notes settle.
group: interface
tempo: 600
tracks:
  - {fm: 1.4, fm_ratio: 1, fm_decay: 0.4, sustain: 0.4, release: 0.25, echo: 0.2, gain: 0.23, notes: D5:3 A4:3 E5:3}
  - {wave: triangle, drop: 5, drop_time: 0.08, release: 0.2, gain: 0.1, notes: A3:8}
