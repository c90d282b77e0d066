# A shooting star: a falling whistle with a glittering tail.
volume: 0.8
tempo: 600
vary: 0.7
tracks:
  - {slide: -17, vibrato: 0.25, vibrato_rate: 11, attack: 0.08, release: 0.3, echo: 0.3, gain: 0.14, notes: A6:24}
  - {fm: 1, fm_ratio: 3.5, fm_decay: 0.05, sustain: 0.3, release: 0.25, echo: 0.3, pan: 0.4, length: 4, gain: 0.04, notes: .:6 C7 A6 G6 E6 D6}
  - {wave: noise, filter: bandpass, cutoff: 2500, sweep: 1.3, sweep_time: 0.3, attack: 0.12, release: 0.3, pan: -0.3, gain: 0.07, notes: x:20}
