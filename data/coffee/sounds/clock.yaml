# The clock is collected: a chime, and the ticking slows to a stop.
tempo: 600
tracks:
  - {fm: 1.2, fm_ratio: 3.5, fm_decay: 0.1, sustain: 0.4, release: 0.7, echo: 0.3, gain: 0.15, notes: B5+E6:4}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1200, slide: -30, release: 0.3, gain: 0.11, notes: E4:16}
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.08, gate: 4, gain: 0.22, notes: .:3 B5:3 E5:5 B5:7 E5?:9 B5?}
