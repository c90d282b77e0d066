# An owl gets away: a low spring.
tempo: 600
vary: 1
tracks:
  - {wave: triangle, drop: -9, drop_time: 0.08, vibrato: 2, vibrato_rate: 13, sustain: 0, decay: 1, gate: 4, gain: 0.23, notes: D3:10}
  - {wave: saw, filter: bandpass, cutoff: 900, resonance: 0.8, sweep: -2, vibrato: 1, vibrato_rate: 13, sustain: 0, decay: 0.9, gate: 4, gain: 0.22, notes: D2:10}
