# A toucan calls: a friendly, rolling yelp.
tempo: 600
vary: 1
tracks:
  - {fm: 1.2, fm_ratio: 1, drop: -7, attack: 0.015, tremolo: 0.5, tremolo_rate: 45, echo: 0.25, gain: 0.31, notes: C5:3 .:2 F5:3 .:2 A5:7}
  - {wave: saw, filter: bandpass, cutoff: 1500, drop: -7, gain: 0.29, notes: C4:3 .:2 F4:3 .:2 A4:7}
