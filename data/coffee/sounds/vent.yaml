# A vent blows a jet of steam.
tempo: 600
vary: 1.5
tracks:
  - {wave: noise, filter: bandpass, cutoff: 2800, sweep: 1, sweep_time: 0.2, attack: 0.015, decay: 0.5, sustain: 0.5, release: 0.4, gain: 0.32, notes: x:18}
  - {wave: noise, filter: lowpass, cutoff: 600, attack: 0.02, release: 0.3, gain: 0.36, notes: x:14}
  - {drop: 12, sustain: 0, decay: 0.15, gate: 4, gain: 0.082, notes: G2:2}
