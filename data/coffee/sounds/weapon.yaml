# A weapon is picked up: it is cocked, and it gleams.
tempo: 600
vary: 0.3
tracks:
  - {wave: noise, filter: bandpass, cutoff: 2000, resonance: 0.6, sustain: 0, decay: 0.05, gate: 4, gain: 0.52, notes: x:3 x!}
  - {wave: pulse, duty: 0.25, filter: lowpass, cutoff: 3200, release: 0.12, echo: 0.2, gain: 0.14, notes: .:5 A4:2 D5:2 E5:2 A5:7}
  - {fm: 1.2, fm_ratio: 3.5, fm_decay: 0.1, sustain: 0.4, release: 0.3, echo: 0.3, pan: 0.3, gain: 0.083, notes: .:11 E6:4}
