# The power ball arrives: a rising, throbbing hum.
tempo: 600
vary: 0.5
tracks:
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1400, resonance: 0.6, drop: -12, drop_time: 0.3, attack: 0.1, tremolo: 0.7, tremolo_rate: 12, release: 0.3, gain: 0.14, notes: E3+B3:30}
  - {fm: 1.2, fm_ratio: 3.5, fm_decay: 0.1, sustain: 0.4, release: 0.4, echo: 0.3, gain: 0.12, notes: .:12 E5:4 B5:4 F#6:4 B6?:4}
