# A level of the story is cleared: a quick, bright fanfare.
group: music
echo_steps: 1.5
volume: 0.94
tempo: 168
tracks:
  - {wave: pulse, duty: 0.25, filter: lowpass, cutoff: 3000, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, release: 0.2, pan: -0.2, gain: 0.14, notes: C5 F5 A5 C6:3 A5:2 Bb5 F5 Bb5 D6:2 C6 E6:2 F6:9}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1400, release: 0.3, pan: 0.8, gain: 0.068, notes: A3+C4+F4:8 Bb3+D4+F4:5 C4+E4+G4:3 C4+F4+A4:9}
  - {wave: saw, filter: lowpass, cutoff: 420, sweep: 2, sweep_time: 0.06, gate: 0.8, gain: 0.16, notes: F2:3 F2:3 A2:2 Bb2:5 C3:3 F2:10}
  - {drop: 28, drop_time: 0.02, sustain: 0, decay: 0.2, gate: 0.6, gain: 0.16, notes: A1:8 A1:5 A1:3 A1:4}
  - {wave: noise, filter: bandpass, cutoff: 2200, sustain: 0, decay: 0.18, gate: 0.5, gain: 0.43, notes: .:3 x:5 x?:3 x:2 x? x x x:4}
  - {wave: noise, filter: bandpass, cutoff: 6500, sustain: 0, decay: 1.4, gate: 2, pan: -0.7, gain: 0.12, notes: .:16 x:4}
