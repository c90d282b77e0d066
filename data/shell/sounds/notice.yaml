# A notice appears: a two-tone bell.
group: interface
tempo: 600
tracks:
  - {fm: 1.2, fm_ratio: 3.5, fm_decay: 0.1, sustain: 0.4, release: 0.45, echo: 0.3, gain: 0.15, notes: A5:4 D6:3}
  - {wave: triangle, release: 0.3, gain: 0.09, notes: F4:4 A4:3}
