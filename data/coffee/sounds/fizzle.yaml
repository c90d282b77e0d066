# Rain puts a shot out: a drip and a short sizzle.
tempo: 600
vary: 2
tracks:
  - {wave: noise, filter: bandpass, cutoff: 3200, sweep: 1.2, sweep_time: 0.08, attack: 0.01, tremolo: 0.6, tremolo_rate: 45, sustain: 0, decay: 0.28, gate: 4, gain: 0.24, notes: x:3}
  - {slide: -90, sustain: 0, decay: 0.12, gate: 4, gain: 0.086, notes: C6:2}
