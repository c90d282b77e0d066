# Game over: the main theme's hook runs down.
group: music
echo_steps: 2
volume: 0.96
tempo: 104
tracks:
  - {wave: pulse, duty: 0.25, filter: lowpass, cutoff: 3000, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.35, release: 0.2, pan: -0.2, gain: 0.14, notes: B5:3 A5 G5:2 E5:2 C5:3 E5 D#5:2 B4:2 E5:8}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1400, release: 0.3, pan: 0.8, gain: 0.071, notes: G3+B3+E4:8 A3+C4+E4:4 F#3+B3+D#4:4 G3+B3+E4:8}
  - {wave: saw, filter: lowpass, cutoff: 420, sweep: 2, sweep_time: 0.06, gate: 0.8, gain: 0.18, notes: E2:8 A2:4 B2:4 E2:8}
  - {drop: 9, drop_time: 0.06, sustain: 0, decay: 0.25, gate: 4, pan: -0.8, gain: 0.168, notes: E2:8 A2:4 B2:2*2 E2:4}
