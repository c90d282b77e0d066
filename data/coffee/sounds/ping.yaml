# A shot glances off a block or armour: a small ricochet.
tempo: 600
vary: 1.5
tracks:
  - {fm: 1.6, fm_ratio: 1.41, fm_decay: 0.04, slide: -14, sustain: 0, decay: 0.15, gate: 4, gain: 0.11, notes: A6:2}
  - {wave: noise, filter: bandpass, cutoff: 4500, sustain: 0, decay: 0.02, gate: 4, gain: 0.23, notes: x}
