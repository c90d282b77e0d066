# The focus moves: a soft glassy tick.
group: interface
tempo: 600
vary: 0.4
tracks:
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.08, gate: 4, gain: 0.17, notes: A5}
  - {sustain: 0, decay: 0.06, gate: 4, gain: 0.09, notes: A4}
  - {wave: noise, filter: bandpass, cutoff: 4000, sustain: 0, decay: 0.015, gate: 4, gain: 0.2, notes: x}
