# The wire sticks in the ceiling: a thunk and a quiver.
tempo: 600
vary: 1
tracks:
  - {fm: 2.5, fm_ratio: 1.41, fm_decay: 0.02, drop: 12, drop_time: 0.01, sustain: 0, decay: 0.07, gate: 4, gain: 0.17, notes: D4}
  - {wave: saw, filter: lowpass, cutoff: 1500, sweep: 1, vibrato: 0.5, vibrato_rate: 24, tremolo: 0.8, tremolo_rate: 24, sustain: 0, decay: 0.35, gate: 4, gain: 0.11, notes: . A4:3}
  - {wave: noise, filter: bandpass, cutoff: 2600, sustain: 0, decay: 0.02, gate: 4, gain: 0.28, notes: x}
