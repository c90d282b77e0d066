# Going back: two notes down.
group: interface
tempo: 600
vary: 0.3
tracks:
  - {fm: 1.4, fm_ratio: 1, fm_decay: 0.4, sustain: 0.4, release: 0.12, echo: 0.15, gain: 0.21, notes: A4:2 D4:2}
  - {drop: 12, sustain: 0, decay: 0.07, gate: 4, gain: 0.15, notes: A3}
  - {wave: noise, filter: bandpass, cutoff: 1800, sustain: 0, decay: 0.02, gate: 4, gain: 0.38, notes: x}
