# A camera: the shutter opens and snaps shut.
tempo: 600
volume: 0.82
vary: 0.5
tracks:
  - {wave: noise, filter: bandpass, cutoff: 2800, resonance: 0.5, sustain: 0, decay: 0.05, gain: 0.55, notes: x:4 x!:4}
  - {fm: 2, fm_ratio: 1.6, fm_decay: 0.015, sustain: 0, decay: 0.06, gain: 0.16, notes: C6:4 F5:4}
  - {wave: saw, filter: bandpass, cutoff: 1400, gain: 0.1, notes: . C3:3}
