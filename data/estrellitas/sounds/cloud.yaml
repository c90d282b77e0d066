# A cloud is caught: a soft puff and a droop.
tempo: 600
vary: 0.8
tracks:
  - {wave: noise, filter: lowpass, cutoff: 600, sustain: 0, decay: 0.35, gate: 4, sweep: 2, attack: 0.015, gain: 0.65, notes: x:4}
  - {wave: triangle, slide: -18, vibrato: 0.5, vibrato_rate: 9, release: 0.15, gain: 0.26, notes: . G4:12}
  - {drop: 9, sustain: 0, decay: 0.15, gate: 4, gain: 0.17, notes: C3:2}
