# A padlock or armour is hit: ringing metal.
tempo: 600
volume: 1.41
vary: 1.2
tracks:
  - {fm: 3, fm_ratio: 1.41, fm_decay: 0.12, sustain: 0, decay: 0.35, echo: 0.15, gain: 0.13, notes: E5+A#5:14}
  - {wave: noise, filter: bandpass, cutoff: 3000, sustain: 0, decay: 0.04, gain: 0.35, notes: x:2}
