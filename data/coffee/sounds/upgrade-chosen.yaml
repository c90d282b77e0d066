# An upgrade is chosen: three steps up to a shining chord.
tempo: 600
tracks:
  - {wave: pulse, duty: 0.25, filter: lowpass, cutoff: 3000, release: 0.1, echo: 0.2, gain: 0.15, notes: F4:2 C5:2 G4:2 D5:2 A4:2 E5:2 A5:9}
  - {fm: 1.2, fm_ratio: 3.5, fm_decay: 0.1, sustain: 0.4, release: 0.4, echo: 0.3, pan: 0.3, gain: 0.092, notes: .:12 C#6:3 E6:3 A6:4}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1500, release: 0.3, pan: -0.3, gain: 0.057, notes: .:12 A3+C#4+E4:11}
