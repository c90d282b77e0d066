# The logo: a neon tube stutters, buzzes alight and chimes.
group: interface
tempo: 600
tracks:
  - {wave: saw, detune: 12.1, filter: bandpass, cutoff: 900, tremolo: 0.5, tremolo_rate: 50, release: 0.03, gain: 0.48, notes: D2:2 .:3 D2?:1 .:2 D2:2 .:2 D2:14}
  - {wave: noise, filter: highpass, cutoff: 4000, sustain: 0, decay: 0.03, gate: 4, gain: 0.17, notes: x:5 x?:3 x:4 x}
  - {fm: 1.2, fm_ratio: 3.5, fm_decay: 0.1, sustain: 0.4, release: 0.6, echo: 0.3, gain: 0.12, notes: .:16 D5:2 A5:2 E6:2 F#6+A5:4}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 900, attack: 0.1, release: 0.5, gain: 0.06, notes: .:16 D3+A3+F#4:14}
