# A parade is coming: a roll of drums, and a horn.
tempo: 600
tracks:
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.2, gate: 4, gain: 0.18, notes: F3:2 F3:2 F3:2 F3:2 C4:4 F4:4}
  - {wave: pulse, duty: 0.25, filter: lowpass, cutoff: 1800, release: 0.15, echo: 0.2, gain: 0.08, notes: .:8 C5:4 F5:10}
