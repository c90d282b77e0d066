# A toucan is hit: breaking glass.
tempo: 600
vary: 1.5
tracks:
  - {fm: 2, fm_ratio: 1.41, detune: 6.3, sustain: 0, decay: 0.25, gate: 4, echo: 0.2, pan: -0.2, gain: 0.09, notes: E6+Bb6:3 G6:2 C#7?:3 F6?:2 B6?:4 G#6?:3}
  - {wave: noise, filter: highpass, cutoff: 3000, sustain: 0, decay: 0.3, gate: 4, pan: 0.2, gain: 0.17, notes: x:4 x?:4}
  - {drop: 12, sustain: 0, decay: 0.1, gate: 4, gain: 0.15, notes: F3}
