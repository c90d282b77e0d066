# One of the last five seconds: a toy clock.
tempo: 600
vary: 0.2
tracks:
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.12, gate: 4, gain: 0.16, notes: G5}
  - {sustain: 0, decay: 0.08, gate: 4, gain: 0.08, notes: G4}
  - {wave: noise, filter: bandpass, cutoff: 3000, sustain: 0, decay: 0.015, gate: 4, gain: 0.38, notes: x}
