# An owl is hit: a startled chirp.
tempo: 600
vary: 1.5
tracks:
  - {drop: -10, vibrato: 0.8, vibrato_rate: 30, release: 0.03, echo: 0.2, gain: 0.14, notes: D6:2 . F6:2 . A6:3}
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.15, gate: 4, gain: 0.14, notes: F4:2}
  - {wave: noise, filter: bandpass, cutoff: 1500, sustain: 0, decay: 0.1, gate: 4, gain: 0.4, notes: x:2}
