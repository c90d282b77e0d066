# A letter is entered: a key clack with a pitch.
group: interface
tempo: 600
vary: 1
tracks:
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.1, gate: 4, gain: 0.2, notes: D5}
  - {wave: noise, filter: bandpass, cutoff: 2500, sustain: 0, decay: 0.03, gate: 4, gain: 0.7, notes: x:2 x?}
  - {drop: 12, sustain: 0, decay: 0.05, gate: 4, gain: 0.13, notes: G3}
