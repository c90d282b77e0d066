# A blade is launched: it whirs up and away.
tempo: 600
volume: 1.12
vary: 1
tracks:
  - {wave: saw, detune: 0.3, drop: -12, drop_time: 0.12, slide: -4, tremolo: 0.6, tremolo_rate: 38, filter: lowpass, cutoff: 2600, attack: 0.04, decay: 0.8, release: 0.2, gate: 1, gain: 0.15, notes: A4:20}
  - {wave: noise, filter: bandpass, cutoff: 4000, sweep: -1.5, resonance: 0.6, attack: 0.08, release: 0.2, gate: 1, gain: 0.1, notes: x:20}
