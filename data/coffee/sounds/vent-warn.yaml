# A vent is about to blow: a hiss that builds.
tempo: 600
vary: 1
tracks:
  - {wave: noise, filter: bandpass, cutoff: 5500, resonance: 0.5, sweep: -1.8, sweep_time: 0.4, attack: 0.7, sustain: 1, gate: 1, release: 0.12, tremolo: 0.5, tremolo_rate: 17, gain: 0.18, notes: x:29}
  - {slide: 9, attack: 0.7, sustain: 1, gate: 1, release: 0.1, vibrato: 0.3, vibrato_rate: 17, gain: 0.023, notes: C6:29}
