# An awning throws something back up: a boing.
tempo: 600
vary: 1.5
tracks:
  - {wave: triangle, drop: -12, drop_time: 0.06, slide: 12, vibrato: 2.2, vibrato_rate: 19, sustain: 0, decay: 0.5, gate: 4, gain: 0.14, notes: E4:4}
  - {wave: saw, filter: bandpass, cutoff: 1300, resonance: 0.75, sweep: -2, sweep_time: 0.1, drop: -12, drop_time: 0.06, slide: 12, vibrato: 2.2, vibrato_rate: 19, sustain: 0, decay: 0.35, gate: 4, gain: 0.056, notes: E3:4}
