# There is no further level: two low knocks.
group: interface
tempo: 600
vary: 0.3
tracks:
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.22, gate: 4, gain: 0.14, notes: Bb3+E4:5 Bb3+E4:3}
  - {wave: pulse, duty: 0.25, filter: lowpass, cutoff: 800, gain: 0.06, notes: Bb2:3 .:2 Bb2:4}
