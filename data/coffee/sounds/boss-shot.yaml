# A boss fires: a low, hollow thump.
tempo: 600
vary: 1.5
tracks:
  - {wave: pulse, filter: lowpass, cutoff: 900, resonance: 0.55, sweep: 1.5, sweep_time: 0.05, drop: 17, drop_time: 0.05, sustain: 0, decay: 0.2, gate: 4, gain: 0.11, notes: E3:2}
  - {wave: noise, filter: bandpass, cutoff: 900, sustain: 0, decay: 0.08, gate: 4, gain: 0.31, notes: x}
