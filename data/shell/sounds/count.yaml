# One pip of the countdown, an octave below the start.
group: game
tempo: 600
tracks:
  - {wave: pulse, filter: lowpass, cutoff: 1800, release: 0.08, gain: 0.13, notes: C5:5}
  - {fm: 1.2, fm_ratio: 3, fm_decay: 0.04, sustain: 0, decay: 0.3, gate: 2, gain: 0.14, notes: C5:5}
