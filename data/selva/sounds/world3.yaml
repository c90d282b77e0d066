# The night, in D minor and three-four: a thumb piano wonders, a low flute answers, crickets sing.
group: music
loop: true
tempo: 80
volume: 1.19
bar: 12
patterns:
  wonder: A4 D5 E5:4 F5 A5 | B5:6 G5 D5:4 |
  a: $wonder F5 D5 E5:4 F5 D5 | A4:8 .:4 | $wonder G5 E5 C#5:4 A4 E5 | D5:8 .:4 |
  b: F5:6 E5 D5:4 | C5:4 A4:8 | Bb4:4 D5 G5:6 | F5:4 E5 D5:6 |
    G5:6 F5 Eb5:4 | D5:4 Bb4:8 | A4:4 C#5 E5:6 | C#5:8 .:4 |
  major: .:2 A3:2 D4:2 F#4:4 A3?:2
  minor: .:2 A3:2 D4:2 F4:4 A3?:2
  comp: $minor $major^5 $major^-4 $minor $minor $major^5 $major^-5 $minor
    $major^-4 $major^3 $minor^5 $minor $major^1 $minor^5 $major^-5*2
  roots: D3 G2 Bb2 D3 D3 G2 A2 D3 Bb2 F2 G2 D3 Eb3 G2 A2 A2
tracks:
  - {fm: 1.2, fm_ratio: 5, fm_decay: 0.04, sustain: 0, decay: 1.4, release: 0.3, echo: 0.45, pan: 0.25, length: 2, gain: 0.17, notes: $a .:96}
  - {fm: 0.4, fm_decay: 5, attack: 0.09, drop: -0.7, release: 0.25, vibrato: 0.2, vibrato_delay: 0.25, echo: 0.45, pan: 0.3, length: 2, gain: 0.1, notes: .:96 $b}
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.7, release: 0.2, echo: 0.35, pan: -0.8, gain: 0.087, notes: $comp}
  - {wave: triangle, detune: 7, attack: 0.5, release: 0.5, pan: -0.8, transpose: 12, length: 12, gain: 0.034, notes: $roots}
  - {fm: 1, fm_ratio: 1, fm_decay: 0.1, decay: 0.5, sustain: 0.3, attack: 0.02, length: 12, gain: 0.15, notes: $roots}
  - {drop: 4, drop_time: 0.015, fm: 1, fm_ratio: 1.6, fm_decay: 0.02, sustain: 0, decay: 0.18, pan: -0.7, gain: 0.08, notes: D3:3 D3?:5 A3?:4 D3:3 D3?:5 A3?:2 A3?:2}
  - {wave: noise, filter: bandpass, cutoff: 6000, sustain: 0, decay: 0.07, attack: 0.015, pan: 0.7, gain: 0.04, notes: .:4 x:4 x?:4}
  - {attack: 0.02, tremolo: 1, tremolo_rate: 32, pan: 0.7, gain: 0.009, notes: .:18 A7 . A7 .:27}
