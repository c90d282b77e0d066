# A big cloud laughs: ha-ha-ha-ho-ho, and a twinkle.
volume: 0.65
tempo: 600
vary: 0.5
patterns:
  laugh: G3:6 E4!:8 D4:7 C4:7 A3:7 G3:7 C4:12
tracks:
  - {wave: saw, filter: lowpass, cutoff: 750, resonance: 0.65, sweep: 0.7, sweep_time: 0.06, drop: 3, drop_time: 0.06, vibrato: 0.5, vibrato_rate: 9, vibrato_delay: 0.1, attack: 0.025, gate: 0.6, release: 0.08, gain: 0.2, notes: $laugh}
  - {wave: noise, filter: bandpass, cutoff: 1200, resonance: 0.5, attack: 0.01, sustain: 0, decay: 0.1, gain: 0.16, notes: $laugh}
  - {fm: 1, fm_ratio: 5, fm_decay: 0.06, sustain: 0.4, release: 0.25, pan: 0.3, gain: 0.07, notes: .:44 E6:3 G6:3 C7:3}
