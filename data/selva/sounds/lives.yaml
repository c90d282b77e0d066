# No lives left: a low flute sighs in D minor.
group: music
echo_steps: 2
volume: 0.93
tempo: 88
tracks:
  - {fm: 0.5, fm_decay: 5, attack: 0.04, drop: -0.7, release: 0.12, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, pan: -0.15, gain: 0.16, notes: F5:3 E5 D5:2 A4:2 Bb4:3 G4 C#5:4 D5:6}
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.5, gate: 4, pan: 0.8, gain: 0.155, notes: F4+A3:4*2 G3+D4:4 A3+E4:4 A3+F4:6}
  - {fm: 1, fm_ratio: 1, fm_decay: 0.1, decay: 0.5, sustain: 0.3, gain: 0.16, notes: D3:8 G2:4 A2:4 D2:6}
  - {drop: 4, drop_time: 0.015, fm: 1, fm_ratio: 1.6, fm_decay: 0.02, sustain: 0, decay: 0.18, gate: 4, pan: -0.7, gain: 0.11, notes: D3:14 A3? A3? D3:2}
