group: music
loop: true
tempo: 112
tracks:
  - {wave: triangle, length: 2, notes: "E5 . G5 E5 D5 . C5 . | D5 . F5 D5 B4 . G4 . |"}
  - {wave: pulse, gain: 0.1, length: 4, notes: "C3 G3 C3 G3 | G2 D3 G2 D3 |"}
