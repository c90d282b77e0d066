# A star flies up: a little whoop.
volume: 0.75
tempo: 600
vary: 1
tracks:
  - {wave: triangle, slide: 65, attack: 0.015, release: 0.12, echo: 0.2, gain: 0.27, notes: G4:9}
  - {fm: 0.8, fm_ratio: 3, fm_decay: 0.05, sustain: 0.3, release: 0.2, echo: 0.3, pan: 0.2, gain: 0.08, notes: .:8 C6:2}
