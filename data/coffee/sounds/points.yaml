# A points item is collected.
tempo: 600
vary: 0.5
tracks:
  - {wave: pulse, duty: 0.25, filter: lowpass, cutoff: 3000, release: 0.12, echo: 0.2, gain: 0.11, notes: G5 B5 D6 G6:3}
  - {fm: 1.2, fm_ratio: 3.5, fm_decay: 0.1, sustain: 0.4, release: 0.25, echo: 0.3, pan: 0.3, gain: 0.12, notes: .:3 G5:2}
