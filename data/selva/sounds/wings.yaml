# A dragonfly takes off: a faint flutter.
tempo: 600
vary: 2.5
tracks:
  - {wave: noise, filter: bandpass, cutoff: 1800, tremolo: 1, tremolo_rate: 38, attack: 0.05, release: 0.12, gain: 0.36, notes: x:6}
  - {wave: pulse, duty: 0.25, filter: lowpass, cutoff: 800, slide: 10, tremolo: 0.8, tremolo_rate: 38, attack: 0.05, release: 0.12, gain: 0.05, notes: F3:6}
