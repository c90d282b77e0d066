# The machine is hit: a hollow bonk and a rattle of bolts.
tempo: 600
volume: 1.24
vary: 1.5
tracks:
  - {fm: 3.5, fm_ratio: 1.41, fm_decay: 0.08, drop: 4, sustain: 0, decay: 0.28, gain: 0.22, notes: G3:10}
  - {fm: 2, fm_ratio: 2.76, fm_decay: 0.03, sustain: 0, decay: 0.06, gain: 0.08, notes: .:3 D6:2 B5:2 C6?:2}
  - {wave: noise, filter: bandpass, cutoff: 1400, sustain: 0, decay: 0.07, gain: 0.4, notes: x:3}
