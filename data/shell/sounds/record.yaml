# A hi-score: a short fanfare with sparkles.
group: interface
tempo: 600
tracks:
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 2400, release: 0.2, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.3, gain: 0.14, notes: A4:3 D5:3 E5:3 F#5:6 E5:3 A5:20}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1200, release: 0.25, pan: -0.3, gain: 0.05, notes: D3+A3+F#4:9 G3+B3+D4:9 D3+A3+F#4:20}
  - {fm: 1.2, fm_ratio: 3.5, fm_decay: 0.1, sustain: 0.4, release: 0.3, echo: 0.3, pan: 0.4, gain: 0.08, notes: .:18 D6:3 F#6:3 A6:3 E6:3 F#6:3 D7:3}
