# A shell of armour falls off: a clang and a clatter.
tempo: 600
vary: 1
tracks:
  - {fm: 3.5, fm_ratio: 1.41, fm_decay: 0.15, sustain: 0, decay: 0.35, gate: 4, echo: 0.2, gain: 0.11, notes: D4+A4:4}
  - {fm: 2, fm_ratio: 2.76, fm_decay: 0.05, sustain: 0, decay: 0.1, gate: 4, gain: 0.093, notes: .:6 F5:4 Eb5:3 E5?:2 D5?:2}
  - {wave: noise, filter: bandpass, cutoff: 3200, sustain: 0, decay: 0.08, gate: 4, gain: 0.32, notes: x:2}
