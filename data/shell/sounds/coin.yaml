# Entering a game: a coin rattles down the chute and the cabinet answers.
group: interface
tempo: 600
vary: 0.3
tracks:
  - {fm: 1.5, fm_ratio: 1.41, detune: 6.7, sustain: 0, decay: 0.12, gate: 4, pan: 0.2, gain: 0.21, notes: A6:4 G6?:3 A6?:2 G6?}
  - {drop: 12, sustain: 0, decay: 0.12, gate: 4, gain: 0.3, notes: .:10 D3}
  - {wave: pulse, duty: 0.25, filter: lowpass, cutoff: 2600, release: 0.2, echo: 0.3, gain: 0.2, notes: .:12 D5:2 A5:2 F#5:2 D6:4}
