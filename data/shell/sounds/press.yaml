# A button is pressed: two notes up.
group: interface
tempo: 600
vary: 0.3
tracks:
  - {fm: 1.4, fm_ratio: 1, fm_decay: 0.4, sustain: 0.4, release: 0.14, echo: 0.15, gain: 0.22, notes: D5:2 A5:2}
  - {drop: 12, sustain: 0, decay: 0.07, gate: 4, gain: 0.2, notes: D4}
  - {wave: noise, filter: bandpass, cutoff: 3000, sustain: 0, decay: 0.02, gate: 4, gain: 0.47, notes: x}
