# A star is caught: a chime on C, which a streak takes up the pentatonic scale.
tempo: 600
tracks:
  - {fm: 1, fm_ratio: 3, fm_decay: 0.08, sustain: 0.4, release: 0.3, echo: 0.25, gain: 0.16, notes: C5}
  - {sustain: 0.4, release: 0.3, echo: 0.3, pan: 0.2, gain: 0.15, notes: . C6:2}
  - {sustain: 0, decay: 0.2, gate: 4, pan: -0.3, gain: 0.037, notes: .:2 C7}
