# A coffee takes the hit: a knock, and the cup clatters away.
tempo: 600
vary: 0.8
tracks:
  - {wave: pulse, duty: 0.25, filter: lowpass, cutoff: 2000, slide: -50, release: 0.1, gain: 0.17, notes: B4:8}
  - {drop: 24, sustain: 0, decay: 0.2, gate: 4, gain: 0.24, notes: E2:2}
  - {fm: 2, fm_ratio: 1.41, sustain: 0, decay: 0.14, gate: 4, echo: 0.2, gain: 0.14, notes: .:2 E6:5 C#6:4 F6?:3 D6?:2}
