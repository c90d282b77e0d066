# A boss loses a phase: something big cracks, and it groans.
tempo: 600
vary: 0.5
tracks:
  - {wave: noise, filter: lowpass, cutoff: 600, sweep: 3, sweep_time: 0.07, sustain: 0, decay: 0.45, gate: 4, echo: 0.25, gain: 0.51, notes: x:6 x:8}
  - {fm: 3, fm_ratio: 1.41, fm_decay: 0.2, sustain: 0, decay: 0.3, gate: 4, echo: 0.2, gain: 0.1, notes: Bb4:3 F5:3 E4:5 C#5?:4 G4?:3}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1300, slide: -20, vibrato: 1, vibrato_rate: 13, attack: 0.05, release: 0.25, gain: 0.11, notes: .:6 A3:24}
  - {drop: 24, sustain: 0, decay: 0.35, gate: 4, gain: 0.19, notes: C2:6 A1:6}
