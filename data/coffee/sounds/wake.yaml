# The balloons are about to wake: a warning tick.
tempo: 600
vary: 0.2
tracks:
  - {wave: pulse, duty: 0.25, filter: lowpass, cutoff: 2200, sustain: 0, decay: 0.07, gate: 4, gain: 0.21, notes: B5:2 B5}
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.08, gate: 4, gain: 0.12, notes: E5}
  - {wave: noise, filter: bandpass, cutoff: 3000, sustain: 0, decay: 0.015, gate: 4, gain: 0.49, notes: x}
