# A rare dragonfly: a shimmer of magic.
tempo: 600
vary: 0.3
tracks:
  - {fm: 1.2, fm_ratio: 3.5, fm_decay: 0.1, sustain: 0.4, release: 0.5, echo: 0.3, pan: -0.3, gain: 0.15, notes: F5:2 C6:2 G6:2 A6:2 F6:3 C7?:3}
  - {detune: 0.15, attack: 0.1, tremolo: 0.6, tremolo_rate: 13, release: 0.5, pan: 0.3, gain: 0.06, notes: A5+C6:12}
