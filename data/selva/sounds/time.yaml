# Time is up: the clock runs down and the flute is left asking.
group: music
echo_steps: 2
volume: 0.96
tempo: 108
tracks:
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.1, gate: 4, pan: -0.8, gain: 0.25, notes: C6:2 G5:2 C6:2 G5?:2}
  - {fm: 0.5, fm_decay: 5, attack: 0.04, drop: -0.7, release: 0.12, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.4, pan: -0.15, gain: 0.19, notes: .:8 A5:3 F5 D5:2 F5:2 G5:8}
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.5, gate: 4, pan: 0.8, gain: 0.164, notes: .:8 Bb3+F4:4 D4+F4:4 C4+F4:4 C4+E4:4}
  - {fm: 1, fm_ratio: 1, fm_decay: 0.1, decay: 0.5, sustain: 0.3, gain: 0.19, notes: .:8 Bb2:8 C3:8}
