# A player is hit: a crash and a tumble.
tempo: 600
vary: 0.5
tracks:
  - {wave: pulse, duty: 0.25, filter: lowpass, cutoff: 2200, slide: -20, vibrato: 0.7, vibrato_rate: 14, echo: 0.2, gain: 0.15, notes: .:3 B5:4 G5:4 Eb5:5 B4:6 G4:7 Eb4:14}
  - {wave: noise, filter: lowpass, cutoff: 500, sustain: 0, decay: 0.6, gate: 4, sweep: 3, gain: 0.53, notes: x:8}
  - {drop: 24, sustain: 0, decay: 0.4, gate: 4, gain: 0.18, notes: A1:4}
