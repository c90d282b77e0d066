# Not allowed: a muffled double buzz.
group: interface
tempo: 600
vary: 0.3
tracks:
  - {wave: pulse, duty: 0.25, filter: lowpass, cutoff: 900, detune: 0.6, release: 0.03, gain: 0.1, notes: D3:3 .:2 C#3:5}
  - {drop: 7, sustain: 0, decay: 0.1, gate: 4, gain: 0.17, notes: D3:5 C#3}
