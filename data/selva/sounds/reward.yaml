# A toucan crosses safely: the marimba runs up to a bell.
tempo: 600
vary: 0.3
tracks:
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.4, gate: 4, gain: 0.18, notes: F4:3 A4:3 C5:3 F5:3 A5:4}
  - {fm: 1.2, fm_ratio: 3.5, fm_decay: 0.1, sustain: 0.4, release: 0.5, echo: 0.3, pan: 0.3, gain: 0.12, notes: .:12 C6+F6:4}
