# A steam shot: a short, breathy puff.
tempo: 600
vary: 1.5
tracks:
  - {wave: noise, filter: bandpass, cutoff: 3200, resonance: 0.5, sweep: -1.5, sweep_time: 0.04, attack: 0.012, sustain: 0, decay: 0.16, gate: 4, gain: 0.38, notes: x:2}
  - {wave: triangle, slide: 80, sustain: 0, decay: 0.09, gate: 4, gain: 0.099, notes: B4}
