# A seeker locks on: blips close in on one high note.
tempo: 600
vary: 0.7
tracks:
  - {wave: pulse, filter: lowpass, cutoff: 3200, release: 0.015, gate: 0.5, echo: 0.15, gain: 0.08, notes: C6?:4 C6:3 C6:2}
  - {wave: triangle, drop: -3, tremolo: 0.7, tremolo_rate: 30, sustain: 0.9, echo: 0.15, gain: 0.14, notes: .:9 F#6:7}
