# For playing by ear: a cloud that is about to land on the bag.
tempo: 600
tracks:
  - {wave: saw, filter: lowpass, cutoff: 420, attack: 0.015, sustain: 0, decay: 0.2, length: 2, gate: 4, tremolo: 0.5, tremolo_rate: 24, gain: 0.4, notes: A2}
