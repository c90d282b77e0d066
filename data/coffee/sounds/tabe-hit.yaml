# Tabe is hit: a smack and an indignant buzz.
tempo: 600
vary: 1.5
tracks:
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 2200, drop: 12, drop_time: 0.15, vibrato: 2, vibrato_rate: 18, release: 0.15, gain: 0.17, notes: . D4:13}
  - {wave: noise, filter: bandpass, cutoff: 1800, sustain: 0, decay: 0.07, gate: 4, gain: 1, notes: x}
  - {drop: 24, sustain: 0, decay: 0.1, gate: 4, gain: 0.21, notes: A2}
