# A button: a bubble pops on wood.
group: interface
tempo: 600
vary: 1
tracks:
  - {slide: 200, sustain: 0, decay: 0.09, gate: 4, gain: 0.27, notes: F4}
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.12, gate: 4, gain: 0.17, notes: . F5}
