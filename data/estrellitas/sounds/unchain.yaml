# The chain breaks: a small sigh.
volume: 0.6
tempo: 600
tracks:
  - {wave: triangle, attack: 0.015, release: 0.12, gain: 0.27, notes: E5:3 C5:3 G4:5}
