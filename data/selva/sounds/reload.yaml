# Reloading: six rounds click in and the gun snaps shut.
tempo: 600
vary: 0.5
tracks:
  - {wave: noise, filter: bandpass, cutoff: 2500, sustain: 0, decay: 0.035, gate: 4, resonance: 0.6, gain: 0.54, notes: x:5 x?:4*6 .:2 x:3 x}
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.07, gate: 4, gain: 0.17, notes: .:5 F4:4 G4:4 A4:4 C5:4 D5:4 F5:4}
  - {drop: 12, sustain: 0, decay: 0.08, gate: 4, gain: 0.2, notes: F3?:31 C3:3 F3}
