# For playing by ear: where the next star is. It is short and bright, so that its side is easy to tell.
tempo: 600
tracks:
  - {wave: triangle, sustain: 0, decay: 0.07, gate: 3, gain: 0.3, notes: A5}
