# Not that one: a gentle boop that steps down.
volume: 0.8
tempo: 600
vary: 0.3
tracks:
  - {wave: triangle, attack: 0.012, drop: 1.5, release: 0.12, gain: 0.2, notes: G4:4 . E4:7}
  - {attack: 0.012, release: 0.12, gain: 0.08, notes: G3:4 . E3:7}
