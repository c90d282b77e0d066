# A stage is cleared: a short fanfare.
tempo: 600
tracks:
  - {wave: pulse, duty: 0.25, filter: lowpass, cutoff: 3000, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.3, release: 0.2, gain: 0.15, notes: D5:3 G5:3 A5:3 B5:6 G5:3 C6:6 A5:3 D6:24}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1400, release: 0.3, pan: -0.3, gain: 0.06, notes: G3+B3+D4:18 A3+C4+F4:9 G2+B3+D4+G4:24}
  - {wave: noise, filter: bandpass, cutoff: 2200, sustain: 0, decay: 0.18, gate: 4, gain: 0.45, notes: x:9*2 x:3*4}
  - {wave: noise, filter: bandpass, cutoff: 6500, sustain: 0, decay: 1.4, gate: 4, pan: -0.3, gain: 0.14, notes: .:27 x:8}
