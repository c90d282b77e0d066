# A gust swells and passes.
tempo: 600
vary: 1
tracks:
  - {wave: noise, filter: bandpass, cutoff: 1000, resonance: 0.8, sweep: -1.7, sweep_time: 0.3, attack: 0.4, sustain: 1, release: 0.5, pan: -0.35, gain: 0.3, notes: x:22}
  - {wave: noise, filter: bandpass, cutoff: 380, resonance: 0.8, sweep: 1.6, sweep_time: 0.45, attack: 0.25, sustain: 1, release: 0.55, pan: 0.35, gain: 0.3, notes: .:14 x:16}
  - {vibrato: 2.5, vibrato_rate: 0.7, attack: 0.45, sustain: 1, release: 0.5, gain: 0.025, notes: D5:30}
