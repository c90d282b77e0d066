# Lightning is coming: a crackle that rises for a second.
volume: 0.85
tempo: 600
vary: 0.4
tracks:
  - {wave: noise, filter: bandpass, cutoff: 3200, resonance: 0.6, sweep: -2.5, sweep_time: 0.6, attack: 0.7, sustain: 1, tremolo: 0.9, tremolo_rate: 23, release: 0.12, gain: 0.25, notes: x:40}
  - {wave: noise, filter: bandpass, cutoff: 2200, sustain: 0, decay: 0.03, pan: 0.2, gain: 0.35, notes: x?:6 x?:5 x?:4 x?:5 x:3 x?:3 x:2 x:3 x:2 x x:2 x}
  - {wave: triangle, slide: 19, vibrato: 0.6, vibrato_rate: 17, attack: 0.5, sustain: 1, release: 0.12, gain: 0.11, notes: C4:40}
