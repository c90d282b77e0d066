# The gun is empty: a dry click.
tempo: 600
vary: 1
tracks:
  - {wave: noise, filter: bandpass, cutoff: 2000, sustain: 0, decay: 0.02, gate: 4, resonance: 0.7, gain: 0.62, notes: x:2 x?}
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.035, gate: 4, gain: 0.15, notes: D4}
