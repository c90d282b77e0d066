# The treetops, in G and six-eight: a flute skips from branch to branch, then glides.
group: music
loop: true
tempo: 116
volume: 0.86
steps: 6
bar: 12
echo_steps: 4
patterns:
  skip: G5 D5 G5 B5:4 A5 | G5 E5 G5 C6:6 | B5 D6 B5 G5:4 B5 |
  a: $skip A5:4 F#5 D5:4 . | $skip A5 D5 F#5 G5:4 . |
  b: E5:6 G5:4 B5 | D6:8 B5 A5 | G5:6 E5:4 G5 | B5:10 . |
    C6:4 A5:4 E5:4 | G5:4 C6:4 E6:4 | D6 C6 B5 A5 G5 E5 | F#5:4 A5 D5:4 . |
  major: .:2 B3+G4:2 D4?:2 G3:2 B3+G4:2 D4+B4:2
  minor: .:2 Bb3+G4:2 D4?:2 G3:2 Bb3+G4:2 D4+Bb4:2
  a_comp: $major $major^5 $major $major^-5 $major $major^5 $major .:2 A3+F#4:4 B3+G4:6
  b_comp: $minor^-3 $minor^4 $major^5 $major $minor^2 $major^5 $major^-5*2
  hop: G2:4 G2?:2 D3:4 D3?:2
  a_bass: $hop $hop^5 $hop $hop^-5 $hop $hop^5 $hop D2:6 G2:6
  b_bass: $hop^-3 $hop^4 $hop^5 $hop $hop^2 $hop^5 $hop^-5*2
  bongo: G3:4 D4?:2 A3:2 D4:2 D4?:2
tracks:
  - {fm: 0.5, fm_decay: 5, attack: 0.03, drop: -0.7, release: 0.1, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, pan: 0.3, length: 2, gate: 0.75, gain: 0.14, notes: $a .:96 $b $a}
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.5, release: 0.15, echo: 0.3, length: 2, pan: 0.2, gain: 0.17, notes: .:96 $a .:96 $a^-12}
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.3, pan: -0.8, gain: 0.071, notes: $a_comp*2 $b_comp $a_comp}
  - {fm: 1, fm_ratio: 1, fm_decay: 0.1, decay: 0.5, sustain: 0.3, gain: 0.15, notes: $a_bass*2 $b_bass $a_bass}
  - {drop: 4, drop_time: 0.015, fm: 1, fm_ratio: 1.6, fm_decay: 0.02, sustain: 0, decay: 0.18, pan: -0.8, gain: 0.151, notes: $bongo*3 D4 D4? D4:2 A3:2 A3:2 G3:2 G3:2}
  - {wave: noise, filter: bandpass, cutoff: 6000, sustain: 0, decay: 0.07, attack: 0.015, pan: 0.7, length: 2, gain: 0.07, notes: x! x? x}
