# A flame flares up: a whoomph and a crackle.
tempo: 600
volume: 1.58
vary: 1.5
tracks:
  - {wave: noise, filter: bandpass, cutoff: 900, sweep: -2.5, sweep_time: 0.12, attack: 0.09, decay: 0.6, sustain: 0.2, release: 0.2, tremolo: 0.4, tremolo_rate: 19, gain: 0.8, notes: x:18}
  - {drop: -7, drop_time: 0.08, attack: 0.04, sustain: 0, decay: 0.35, gain: 0.1, notes: A2:14}
  - {wave: noise, filter: bandpass, cutoff: 3200, sustain: 0, decay: 0.015, gain: 0.35, notes: .:5 x:3 x?:2 x:5 x?:3 x:4 x?}
