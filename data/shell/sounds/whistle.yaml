# The referee ends a round: a short blast and a long one, with the pea rattling.
group: game
volume: 1.3
tempo: 600
patterns:
  blasts: D7:6 .:3 D7:24
tracks:
  - {attack: 0.012, sustain: 0.9, release: 0.05, drop: -2, drop_time: 0.025, vibrato: 0.6, vibrato_rate: 30, tremolo: 0.5, tremolo_rate: 30, echo: 0.1, gain: 0.14, notes: $blasts}
  - {attack: 0.012, sustain: 0.9, release: 0.05, drop: -2, drop_time: 0.025, vibrato: 0.6, vibrato_rate: 30, transpose: 2, gain: 0.04, notes: $blasts}
  - {wave: noise, filter: bandpass, cutoff: 2500, resonance: 0.6, attack: 0.01, release: 0.05, gain: 0.08, notes: $blasts}
