# A player joins or continues.
tempo: 600
tracks:
  - {wave: pulse, duty: 0.25, filter: lowpass, cutoff: 3000, release: 0.12, echo: 0.2, gain: 0.16, notes: G4:3 D5:3 B4:3 G5:8}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1400, release: 0.3, pan: -0.3, gain: 0.06, notes: .:9 G3+B3+D4:8}
  - {wave: noise, filter: bandpass, cutoff: 2200, sustain: 0, decay: 0.18, gate: 4, gain: 0.49, notes: x?:3*3 x:2}
