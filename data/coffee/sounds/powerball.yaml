# The power ball is shot: a blast that clears the screen.
tempo: 600
vary: 0.5
tracks:
  - {wave: noise, filter: lowpass, cutoff: 300, sustain: 0, decay: 1.6, gate: 4, sweep: 4, sweep_time: 0.25, echo: 0.3, gain: 0.52, notes: x:16 x?:16}
  - {drop: 24, drop_time: 0.1, sustain: 0, decay: 1.2, gate: 4, gain: 0.19, notes: A1:16}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 2000, slide: -40, sustain: 0, decay: 1, gate: 4, gain: 0.06, notes: E5+B5:12}
