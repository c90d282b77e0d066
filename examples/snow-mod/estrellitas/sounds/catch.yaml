# Sleigh bells.
tempo: 500
vary: 0.5
tracks:
  - {fm: 2, fm_ratio: 3.5, sustain: 0, decay: 0.25, gate: 4, echo: 0.3, gain: 0.16, notes: E6 G6 E6}
  - {wave: noise, filter: highpass, cutoff: 7000, sustain: 0, decay: 0.08, gain: 0.08, notes: x x x}
