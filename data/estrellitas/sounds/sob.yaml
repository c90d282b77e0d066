# Drizzle sobs: boo-hoo-hoo.
tempo: 600
vary: 0.5
tracks:
  - {wave: triangle, slide: -12, vibrato: 0.6, vibrato_rate: 9, attack: 0.015, release: 0.12, gain: 0.24, notes: A4:8 . G4:5 . E4:9}
