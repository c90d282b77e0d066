# A boss strikes: a crack, a heavy slam and rolling thunder.
tempo: 600
vary: 1
tracks:
  - {wave: noise, filter: bandpass, cutoff: 2200, sweep: 1, sweep_time: 0.04, sustain: 0, decay: 0.12, gate: 4, gain: 0.37, notes: x:2 x?}
  - {drop: 30, drop_time: 0.04, fm: 2, fm_ratio: 1.41, fm_decay: 0.15, sustain: 0, decay: 0.7, gate: 4, gain: 0.2, notes: . G1:8}
  - {wave: noise, filter: lowpass, cutoff: 300, sweep: 2.3, sweep_time: 0.15, tremolo: 0.55, tremolo_rate: 13, sustain: 0, decay: 1.1, gate: 4, echo: 0.3, gain: 0.79, notes: . x:12 x?:10}
