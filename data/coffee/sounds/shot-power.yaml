# A powered shot: thicker, with a kick.
tempo: 600
vary: 1
tracks:
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 3000, drop: 19, sustain: 0, decay: 0.13, gate: 4, gain: 0.12, notes: B4+E5:2}
  - {drop: 12, sustain: 0, decay: 0.08, gate: 4, gain: 0.15, notes: E3}
  - {wave: noise, filter: bandpass, cutoff: 3500, sustain: 0, decay: 0.04, gate: 4, gain: 0.38, notes: x}
