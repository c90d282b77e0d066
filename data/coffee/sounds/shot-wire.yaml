# A wire shot: a twang, and the line reels out.
tempo: 600
vary: 1
tracks:
  - {wave: saw, filter: lowpass, cutoff: 2600, resonance: 0.5, slide: 60, tremolo: 0.8, tremolo_rate: 42, sustain: 0, decay: 0.4, gate: 4, gain: 0.16, notes: G4:3}
  - {fm: 3, fm_ratio: 2, fm_decay: 0.04, drop: 7, sustain: 0, decay: 0.1, gate: 4, gain: 0.11, notes: G3}
  - {wave: noise, filter: bandpass, cutoff: 3500, sustain: 0, decay: 0.025, gate: 4, gain: 0.23, notes: x}
