# No lives left: the music box winds down kindly.
group: music
echo_steps: 2
tempo: 104
tracks:
  - {fm: 1, fm_ratio: 5, fm_decay: 0.06, sustain: 0.4, release: 0.7, echo: 0.45, pan: -0.2, gain: 0.2, notes: C6:2 A5 G5 F5:2 A5:2 Ab5:3 F5 D5:4 E5:6}
  - {fm: 1.4, fm_ratio: 1, fm_decay: 0.4, sustain: 0.4, release: 0.6, pan: 0.8, gain: 0.12, notes: A3+F4:8 Ab3+F4:8 G3+E4:6}
  - {wave: triangle, release: 0.3, gain: 0.16, notes: F3:8 D3:8 C3:6}
