# The coffee is saved: a full fanfare.
group: music
echo_steps: 2
volume: 0.93
tempo: 152
tracks:
  - {wave: pulse, duty: 0.25, filter: lowpass, cutoff: 3000, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, release: 0.2, pan: -0.2, gain: 0.13, notes: D5:2 G5:2 A5:2 B5:4 G5:2 B5:2 D6:2 Eb6:3 Bb5:3 G5:2 A5:3 C6:3 F6:2 D6:12}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1400, release: 0.3, pan: 0.8, gain: 0.071, notes: G3+B3+D4:16 G3+Bb3+Eb4:8 A3+C4+F4:8 B3+D4+G4:12}
  - {wave: saw, filter: lowpass, cutoff: 420, sweep: 2, sweep_time: 0.06, gate: 0.8, gain: 0.16, notes: G2:2*8 Eb2:2*4 F2:2*4 G2:12}
  - {drop: 28, drop_time: 0.02, sustain: 0, decay: 0.2, gate: 4, gain: 0.16, notes: A1:4*9}
  - {wave: noise, filter: bandpass, cutoff: 2200, sustain: 0, decay: 0.18, gate: 4, gain: 0.46, notes: .:4 x:8*2 x:4 x? x? x x x*4}
  - {wave: noise, filter: bandpass, cutoff: 6500, sustain: 0, decay: 1.4, gate: 4, pan: -0.7, gain: 0.12, notes: x:32 x:4}
