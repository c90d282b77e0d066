# A boss announces an attack: two sour, rising horn calls.
tempo: 600
vary: 0.5
tracks:
  - {wave: pulse, duty: 0.25, filter: lowpass, cutoff: 2200, drop: -4, drop_time: 0.04, sustain: 0.9, release: 0.04, echo: 0.15, gain: 0.065, notes: F4+B4:5 .:2 F#4+C5:8}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 700, sustain: 0.9, release: 0.04, gain: 0.039, notes: B2:5 .:2 C3:8}
