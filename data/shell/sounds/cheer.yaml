# A round's winners: a brass fanfare with a drum, a cymbal and sparkles.
group: game
tempo: 600
tracks:
  - {wave: saw, detune: 0.08, filter: lowpass, cutoff: 2500, drop: -0.6, sustain: 0.8, release: 0.25, vibrato: 0.2, vibrato_delay: 0.25, echo: 0.2, gain: 0.14, notes: C5:4 F5:4 A5:4 Bb5:8 F5:4 Bb5:4 C6:4 D6:4 C6:36}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1400, sustain: 0.8, release: 0.25, pan: -0.45, gain: 0.05, notes: A3+C4+F4:12 Bb3+D4+F4:12 Bb3+D4+G4:12 C4+F4+A4:36}
  - {wave: triangle, drop: 5, drop_time: 0.02, release: 0.2, gain: 0.13, notes: F2:12 Bb2:12 C3:12 F2:36}
  - {fm: 1.2, fm_ratio: 3.5, fm_decay: 0.1, sustain: 0.4, release: 0.3, echo: 0.2, pan: 0.55, gain: 0.06, notes: .:39 F6:3 A6:3 C7:3 A6:3 C7:3 F7:8}
  - {wave: noise, filter: bandpass, cutoff: 2200, sustain: 0, decay: 0.12, gain: 0.25, notes: x:12 x:12 x?:3 x?:3 x:3 x:3}
  - {wave: noise, filter: bandpass, cutoff: 6500, sustain: 0, decay: 1.3, pan: 0.35, gain: 0.13, notes: .:36 x:36}
