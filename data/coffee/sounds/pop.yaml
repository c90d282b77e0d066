# A balloon bursts. The engine transposes it by size.
tempo: 600
vary: 0.8
tracks:
  - {drop: 19, drop_time: 0.015, sustain: 0, decay: 0.14, gate: 4, gain: 0.19, notes: E4:2}
  - {wave: noise, filter: bandpass, cutoff: 1200, sustain: 0, decay: 0.14, gate: 4, sweep: 1.5, sweep_time: 0.03, gain: 0.68, notes: x:2}
  - {drop: 12, sustain: 0, decay: 0.16, gate: 4, gain: 0.09, notes: E3:2}
