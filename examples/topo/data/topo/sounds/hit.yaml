tempo: 240
tracks:
  - {wave: triangle, length: 1, notes: "C5 G5 C6"}
