# Tabe flies by: a wandering buzz.
tempo: 600
vary: 1.5
tracks:
  - {wave: saw, detune: 0.3, filter: bandpass, cutoff: 1200, vibrato: 1.5, vibrato_rate: 3.3, attack: 0.15, release: 0.25, gain: 0.38, notes: A3:34}
  - {wave: pulse, duty: 0.25, filter: lowpass, cutoff: 900, vibrato: 1.5, vibrato_rate: 3.3, tremolo: 0.8, tremolo_rate: 31, attack: 0.15, release: 0.25, gain: 0.09, notes: A3:34}
