# A gust: the wind rises and passes.
tempo: 600
vary: 1
tracks:
  - {wave: noise, filter: bandpass, cutoff: 1300, resonance: 0.85, sweep: -2.3, sweep_time: 0.7, attack: 0.9, sustain: 1, gate: 1, release: 0.65, pan: -0.3, gain: 0.18, notes: x:40}
  - {wave: noise, filter: bandpass, cutoff: 2100, resonance: 0.93, sweep: -2, sweep_time: 0.6, attack: 0.8, sustain: 1, gate: 1, release: 0.5, pan: 0.4, gain: 0.059, notes: .:10 x:34}
  - {wave: noise, filter: lowpass, cutoff: 450, attack: 0.7, sustain: 1, gate: 1, release: 0.6, tremolo: 0.4, tremolo_rate: 5, gain: 0.24, notes: x:38}
