# The right letter or number: a bright two-note chime, which the game transposes upward.
volume: 0.85
tempo: 600
tracks:
  - {fm: 1, fm_ratio: 3, fm_decay: 0.08, sustain: 0.4, release: 0.35, echo: 0.25, gain: 0.2, notes: G5:4 C6:6}
  - {sustain: 0.4, release: 0.3, pan: -0.2, gain: 0.08, notes: G4:4 C5:6}
  - {sustain: 0, decay: 0.3, gate: 4, pan: 0.3, gain: 0.03, notes: .:4 C7:2}
