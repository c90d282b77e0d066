# A level of the story is lost: the tune deflates.
group: music
echo_steps: 1.5
volume: 0.95
tempo: 132
tracks:
  - {wave: pulse, duty: 0.25, filter: lowpass, cutoff: 3000, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.4, drop: 1, drop_time: 0.06, release: 0.2, pan: -0.2, gain: 0.14, notes: C6:2 Ab5 F5:2 . Bb5:2 Gb5 Db5:2 E5 F5:8}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1200, release: 0.3, pan: 0.8, gain: 0.07, notes: Ab3+C4+F4:6 Gb3+Bb3+Db4:6 F3+Ab3+C4:8}
  - {wave: saw, filter: lowpass, cutoff: 420, sweep: 2, sweep_time: 0.06, gate: 0.8, gain: 0.18, notes: F2:6 Gb2:4 C2:2 F2:9}
  - {drop: 9, drop_time: 0.06, sustain: 0, decay: 0.25, pan: -0.8, gain: 0.159, notes: C3:6 Bb2:4 C2:2 F2:4}
