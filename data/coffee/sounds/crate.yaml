# A crate breaks: a wooden crack and falling splinters.
tempo: 600
vary: 1.5
tracks:
  - {wave: noise, filter: bandpass, cutoff: 900, sweep: 1.5, sweep_time: 0.02, resonance: 0.5, sustain: 0, decay: 0.12, gate: 4, gain: 0.49, notes: x:3 x?:2 x?:3}
  - {fm: 2.5, fm_ratio: 2.3, fm_decay: 0.015, drop: 5, sustain: 0, decay: 0.07, gate: 4, gain: 0.17, notes: A3:2 F4?:2 D4:3 G4?:2 C4?}
  - {drop: 14, sustain: 0, decay: 0.14, gate: 4, gain: 0.13, notes: A2:2}
