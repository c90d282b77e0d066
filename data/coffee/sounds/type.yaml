# A letter of a story caption.
tempo: 600
vary: 1.5
tracks:
  - {wave: pulse, duty: 0.25, filter: lowpass, cutoff: 1500, sustain: 0, decay: 0.04, gate: 4, gain: 0.1, notes: A4}
  - {wave: noise, filter: bandpass, cutoff: 2500, sustain: 0, decay: 0.015, gate: 4, gain: 0.33, notes: x}
