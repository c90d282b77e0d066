# Something is found: two bright notes. The game transposes them upward, so they do not vary.
tempo: 600
volume: 0.97
tracks:
  - {fm: 1.2, fm_ratio: 4, fm_decay: 0.06, sustain: 0, decay: 0.45, gate: 2, echo: 0.25, gain: 0.17, notes: F5:4 C6:8}
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.2, gain: 0.07, notes: F4:4 C5:8}
