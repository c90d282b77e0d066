# Lightning strikes: a soft crack, a toy drum and a roll.
tempo: 600
vary: 0.8
tracks:
  - {wave: noise, filter: lowpass, cutoff: 700, sweep: 2.3, sweep_time: 0.08, attack: 0.008, sustain: 0, decay: 0.4, gate: 4, gain: 0.45, notes: x:4}
  - {wave: noise, filter: lowpass, cutoff: 280, resonance: 0.4, sweep: 1, sweep_time: 0.4, attack: 0.08, tremolo: 0.6, tremolo_rate: 9, release: 0.7, gain: 1.1, notes: . x:18}
  - {wave: triangle, drop: 12, drop_time: 0.05, attack: 0.008, sustain: 0.3, release: 0.3, gain: 0.22, notes: C3:7 G2?:6 E2?:8}
