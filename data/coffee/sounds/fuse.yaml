# A fuse is lit: a match strikes and it sputters.
tempo: 600
vary: 1
tracks:
  - {wave: noise, filter: bandpass, cutoff: 2400, sweep: -1, sweep_time: 0.03, sustain: 0, decay: 0.1, gate: 4, gain: 0.5, notes: x:2}
  - {wave: noise, filter: bandpass, cutoff: 6000, sweep: -0.8, sweep_time: 0.4, attack: 0.06, sustain: 0.9, gate: 1, tremolo: 0.6, tremolo_rate: 27, release: 0.1, gain: 0.22, notes: . x:28}
  - {wave: noise, filter: bandpass, cutoff: 3000, resonance: 0.6, sustain: 0, decay: 0.015, gate: 4, gain: 0.45, notes: .:4 x:3 x? x:4 x?:2 x:3 x x?:4 x:2 x?:2 x:2 x}
