# The last bean has gone: a hollow click.
tempo: 600
vary: 1
tracks:
  - {fm: 2.5, fm_ratio: 2.3, fm_decay: 0.015, sustain: 0, decay: 0.06, gate: 4, gain: 0.16, notes: .:2 D4:3 A3:2}
