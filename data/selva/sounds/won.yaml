# Victory: the marimba tune leaps up and the flute holds the top.
group: music
echo_steps: 2
volume: 0.98
tempo: 132
tracks:
  - {fm: 0.5, fm_decay: 5, attack: 0.04, drop: -0.7, release: 0.12, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.3, pan: -0.2, gain: 0.13, notes: C5:3 F5:3 A5:2 Bb5:3 D6:3 Bb5:2 C6:2 G5:2 C6:2 E6:2 F6:10}
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.5, gate: 4, pan: 0.8, gain: 0.106, notes: F4+A4:3*2 F4+A4:2 F4+Bb4:3*2 F4+D5:2 E4+G4:2*2 G4+C5:2*2 A4+C5 F5? A4+C5? F5? A4+C5? F5? A4+F5:4}
  - {fm: 1, fm_ratio: 1, fm_decay: 0.1, decay: 0.5, sustain: 0.3, gain: 0.15, notes: F2:8 Bb2:8 C3:8 F2:10}
  - {drop: 4, drop_time: 0.015, fm: 1, fm_ratio: 1.6, fm_decay: 0.02, sustain: 0, decay: 0.18, gate: 4, pan: -0.8, gain: 0.138, notes: F3:3 C4:3 G3:2 F3:3 C4:3 G3:2 C4*4 G3*4 F3!:2}
