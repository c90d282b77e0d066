# Time is short: an alarm clock rings three times, each higher.
tempo: 600
tracks:
  - {fm: 1.6, fm_ratio: 2.76, fm_decay: 1, tremolo: 0.85, tremolo_rate: 26, sustain: 0.9, echo: 0.15, gain: 0.18, notes: A5:8 .:4 B5:8 .:4 C#6:14}
  - {wave: pulse, duty: 0.25, filter: lowpass, cutoff: 2000, gate: 0.7, gain: 0.13, notes: A4:4 D#4:4 .:4 B4:4 F4:4 .:4 C#5:4 G4:4 C#5:6}
