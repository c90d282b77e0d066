# Start is pressed: a run up to a bright chord.
tempo: 600
tracks:
  - {wave: pulse, duty: 0.25, filter: lowpass, cutoff: 3000, release: 0.12, echo: 0.2, gain: 0.16, notes: E4:2 B4:2 E5:2 F#5:2 B5:2 E6:10}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1400, release: 0.3, pan: -0.3, gain: 0.07, notes: .:10 E3+B3+G#4:10}
  - {wave: noise, filter: bandpass, cutoff: 6500, sustain: 0, decay: 1.4, gate: 4, pan: -0.3, gain: 0.15, notes: .:10 x:8}
