# A tree falls: a creak, splintering wood, a thud and rustling leaves.
tempo: 600
volume: 1.26
vary: 1
tracks:
  - {wave: saw, slide: -18, tremolo: 0.9, tremolo_rate: 28, filter: bandpass, cutoff: 800, resonance: 0.6, attack: 0.04, gain: 0.2, notes: D3:12}
  - {wave: noise, filter: bandpass, cutoff: 1700, sustain: 0, decay: 0.05, gain: 0.45, notes: x:4 x?:3 x:2 x?:2 x:2}
  - {drop: 14, drop_time: 0.05, sustain: 0, decay: 0.45, gain: 0.22, notes: .:13 D2:7 C2?:14}
  - {wave: noise, filter: lowpass, cutoff: 500, sweep: 2, sustain: 0, decay: 0.7, gain: 0.5, notes: .:13 x:28}
  - {wave: noise, filter: bandpass, cutoff: 4500, attack: 0.1, sustain: 0, decay: 0.8, tremolo: 0.5, tremolo_rate: 17, gain: 0.1, notes: .:14 x:32}
