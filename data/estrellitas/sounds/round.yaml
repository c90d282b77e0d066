# Ready, go: two taps and a bright chord.
volume: 0.62
tempo: 600
tracks:
  - {fm: 1, fm_ratio: 5, fm_decay: 0.06, sustain: 0.4, release: 0.15, gain: 0.18, notes: G5:3 .:5 G5:3}
  - {fm: 1, fm_ratio: 3, fm_decay: 0.08, sustain: 0.4, release: 0.35, echo: 0.2, gain: 0.18, notes: .:20 G5+C6+E6:9}
  - {wave: triangle, drop: -3, release: 0.15, gain: 0.13, notes: G3:3 .:5 G3:3 .:9 C4:12}
