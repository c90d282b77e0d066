# Water on fire: a splash turns to steam.
tempo: 600
volume: 1.98
vary: 1
tracks:
  - {wave: noise, filter: bandpass, cutoff: 3500, sweep: 0.8, sweep_time: 0.2, attack: 0.03, decay: 0.7, sustain: 0.1, release: 0.2, gain: 0.3, notes: x:20}
  - {drop: -9, drop_time: 0.02, sustain: 0, decay: 0.07, gain: 0.08, notes: A5:2 D5:3 F5?:3}
