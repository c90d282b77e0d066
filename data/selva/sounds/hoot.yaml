# An owl hoots twice.
tempo: 600
vary: 1.2
tracks:
  - {fm: 0.4, fm_ratio: 1, drop: -3, slide: -6, attack: 0.03, sustain: 0.9, release: 0.08, echo: 0.25, gain: 0.17, notes: A4:4 .:4 G4:11}
  - {wave: noise, filter: bandpass, cutoff: 700, resonance: 0.7, attack: 0.03, gain: 0.12, notes: x:4 .:4 x:9}
