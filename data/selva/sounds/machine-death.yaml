# The machine breaks down: it sputters, bursts and drops its last bolts.
tempo: 600
volume: 0.91
vary: 0.3
tracks:
  - {wave: saw, slide: -20, vibrato: 1, vibrato_rate: 9, tremolo: 0.8, tremolo_rate: 14, filter: lowpass, cutoff: 1200, gain: 0.16, notes: C4:48}
  - {fm: 3, fm_ratio: 1.41, fm_decay: 0.08, sustain: 0, decay: 0.25, gain: 0.15, notes: G4:6 C5:6 Eb4:8 A4:10 C4:14 G3:16}
  - {wave: noise, filter: lowpass, cutoff: 500, sweep: 2.5, sustain: 0, decay: 0.8, gain: 0.45, notes: x?:20 x?:24 x!:32}
  - {drop: 16, drop_time: 0.05, sustain: 0, decay: 0.5, gain: 0.2, notes: C2?:44 C2:24}
  - {fm: 2, fm_ratio: 2.76, fm_decay: 0.03, sustain: 0, decay: 0.12, pan: 0.3, gain: 0.09, notes: .:60 G6:6 E6:4 G6?:3 E6?:2 G6?:5}
