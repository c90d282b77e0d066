# A boss arrives: a siren wails over a roar.
tempo: 600
tracks:
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 2200, vibrato: 3.5, vibrato_rate: 2.2, drop: -9, drop_time: 0.1, attack: 0.08, sustain: 1, gate: 1, release: 0.25, echo: 0.2, gain: 0.089, notes: E5:52}
  - {wave: saw, detune: 0.6, filter: lowpass, cutoff: 800, resonance: 0.6, sweep: -2, sweep_time: 0.25, drop: -7, drop_time: 0.2, slide: -4, attack: 0.15, sustain: 1, tremolo: 0.7, tremolo_rate: 27, release: 0.4, gain: 0.13, notes: E2+Bb2:52}
  - {wave: noise, filter: bandpass, cutoff: 550, attack: 0.4, tremolo: 0.6, tremolo_rate: 23, release: 0.4, gain: 0.5, notes: x:50}
