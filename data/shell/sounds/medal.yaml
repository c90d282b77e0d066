# A medal: three rising bells and a shimmer, short enough to ring over play.
group: interface
tempo: 720
tracks:
  - {fm: 1.4, fm_ratio: 3.5, fm_decay: 0.12, decay: 0.25, sustain: 0.3, release: 0.3, echo: 0.3, gain: 0.16, notes: G5:4 C6:4 E6:4 G6+C7:16}
  - {wave: triangle, release: 0.3, tremolo: 0.3, pan: -0.2, gain: 0.1, notes: .:12 C5+G5:16}
