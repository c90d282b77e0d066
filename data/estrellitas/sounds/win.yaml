# The time is up with lives to spare: the music box climbs and sparkles.
group: music
echo_steps: 2
volume: 0.95
tempo: 132
tracks:
  - {fm: 1, fm_ratio: 5, fm_decay: 0.06, sustain: 0.4, release: 0.7, echo: 0.4, pan: -0.2, gain: 0.16, notes: E5 G5 C6:2 G5:2 E6:2 F6:2 C6 A5 D6:2 B5:2 C6+E6:8}
  - {fm: 1.2, fm_ratio: 3.5, fm_decay: 0.1, sustain: 0.4, release: 0.6, echo: 0.3, pan: -0.8, gain: 0.085, notes: .:18 G6 E6 C6 E6 G6 C7}
  - {fm: 1.4, fm_ratio: 1, fm_decay: 0.4, sustain: 0.4, release: 0.6, pan: 0.8, gain: 0.113, notes: E4+G4:8 F4+A4:4 F4+B4:4 E4+G4+C5:8}
  - {wave: triangle, release: 0.2, gain: 0.15, notes: C3:4 E3:4 F3:4 G3:4 C3:8}
