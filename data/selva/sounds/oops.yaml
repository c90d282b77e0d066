# A life is lost: "uh-oh".
tempo: 600
vary: 0.7
tracks:
  - {wave: pulse, duty: 0.25, filter: lowpass, cutoff: 1100, resonance: 0.6, drop: -2, slide: -5, attack: 0.015, gain: 0.16, notes: A4:4 .:2 F4:11}
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.3, gate: 4, gain: 0.13, notes: A3:6 F3:4}
