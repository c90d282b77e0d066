# A bleat which, played low, is a roar.
tempo: 600
vary: 0.7
tracks:
  - {fm: 1.6, fm_ratio: 1, vibrato: 0.9, vibrato_rate: 13, tremolo: 0.5, tremolo_rate: 13, attack: 0.03, sustain: 0.8, release: 0.15, gain: 0.2, notes: E4:20}
