# A partner wakes: two heartbeats and a rising glow.
tempo: 600
tracks:
  - {drop: 12, sustain: 0, decay: 0.14, gate: 4, gain: 0.31, notes: A2:5 D3:3}
  - {fm: 1.4, fm_ratio: 1, fm_decay: 0.4, sustain: 0.4, release: 0.3, echo: 0.3, gain: 0.22, notes: .:9 D5:3 A5:3 F#5:3 B5:3 A5+D6:8}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1600, sweep: -2, attack: 0.25, release: 0.35, pan: -0.3, gain: 0.062, notes: .:9 D4+F#4+A4:20}
