# A cage opens: the latch clicks, the marimba leaps out and the flute cheers.
tempo: 600
volume: 0.74
vary: 0.3
tracks:
  - {wave: noise, filter: bandpass, cutoff: 2500, sustain: 0, decay: 0.03, gain: 0.35, notes: x:2 x:2}
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.35, gate: 2, gain: 0.16, notes: .:3 C5:3 A4:3 C5:3 F5:6 F4+A4:8}
  - {fm: 0.5, fm_decay: 5, attack: 0.03, drop: -0.7, release: 0.1, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.3, pan: -0.15, gain: 0.12, notes: .:12 A5:3 C6:3 F6:12}
