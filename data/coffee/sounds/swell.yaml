# Dough rises: a soft, bubbling stretch.
tempo: 600
vary: 1.5
tracks:
  - {wave: saw, filter: lowpass, cutoff: 1100, resonance: 0.65, sweep: -2, sweep_time: 0.2, slide: 22, vibrato: 0.8, vibrato_rate: 11, attack: 0.12, sustain: 1, release: 0.1, gain: 0.076, notes: A2:17}
  - {slide: 130, sustain: 0, decay: 0.07, gate: 4, gain: 0.091, notes: .:4 G3?:5 C4?:6 F4:2}
