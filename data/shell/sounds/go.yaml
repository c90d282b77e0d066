# A round starts: a high pip over a bright chord and a cymbal.
group: game
volume: 1.3
tempo: 600
tracks:
  - {wave: pulse, filter: lowpass, cutoff: 3200, drop: -2, release: 0.2, vibrato: 0.15, vibrato_delay: 0.15, gain: 0.13, notes: C6:16}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1800, sweep: 1, release: 0.25, pan: -0.4, gain: 0.06, notes: C4+G4+E5:16}
  - {fm: 1.2, fm_ratio: 3.5, fm_decay: 0.1, sustain: 0.4, release: 0.25, echo: 0.2, pan: 0.5, gain: 0.07, notes: .:2 E6:2 G6:2 C7:6}
  - {wave: noise, filter: bandpass, cutoff: 6500, sustain: 0, decay: 0.8, gate: 3, pan: 0.3, gain: 0.13, notes: x:8}
