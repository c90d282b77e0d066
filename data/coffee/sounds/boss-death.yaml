# A boss dies: a chain of explosions, then one great blast.
tempo: 600
tracks:
  - {wave: noise, filter: lowpass, cutoff: 550, sweep: 3, sweep_time: 0.05, sustain: 0, decay: 0.35, gate: 4, pan: -0.5, gain: 0.42, notes: x:15 x:14 x:11 x:10 x:8 x:6}
  - {wave: noise, filter: lowpass, cutoff: 850, sweep: 2.5, sweep_time: 0.05, sustain: 0, decay: 0.3, gate: 4, pan: 0.5, gain: 0.36, notes: .:8 x:12 x:15 x:10 x:9 x:7 x:4}
  - {drop: 22, sustain: 0, decay: 0.25, gate: 4, gain: 0.14, notes: A1:8 D2:7 B1:5 E2:9 C2:6 F2:5 D2:5 G2:5 E2:4 A2:4 F#2:3 B2:3}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1500, slide: -14, vibrato: 1.2, vibrato_rate: 9, attack: 0.2, release: 0.1, gain: 0.053, notes: E5:68}
  - {wave: noise, filter: lowpass, cutoff: 280, sweep: 4.3, sweep_time: 0.25, sustain: 0, decay: 1.6, gate: 4, echo: 0.3, gain: 0.55, notes: .:71 x:14}
  - {drop: 26, drop_time: 0.1, sustain: 0, decay: 1.4, gate: 4, gain: 0.2, notes: .:71 G1:14}
