# The duel, in C: the marimba dares, the flute dares back, then they race side by side.
group: music
loop: true
tempo: 168
volume: 0.8
patterns:
  dare: G4 C5 E5 G5:4 E5 A5 G5 | E5:3 C5:3 D5 E5:4 .:4 |
  finish: F5 F5 D5 Bb4:4 D5 F5 Bb5 | G5:3 D5:3 B4 G4:4 .:4 |
  home: B5 G5 D5 G5:4 F5 E5 D5 | C5:3 G5:3 E5 C5:4 .:4 |
  b: A5:6 E5 A5 B5 C6:4 | B5:6 G5 E5:8 | A5:6 F5 A5 C6 D6:4 | C6:6 G5 E5:8 |
    F5:3 A5:3 D6 F5:3 A5:3 D6 | F#5:3 A5:3 D6 F#5:3 A5:3 C6 | B5 G5 B5 D6:6 B5 A5 | G5:4 G5 G5 .:8 |
  major: .:2 E4+G4:3 C4? E4+G4:4 C4+G4:2 E4?:2 E4+G4:2
  minor: .:2 Eb4+G4:3 C4? Eb4+G4:4 C4+G4:2 Eb4?:2 Eb4+G4:2
  a_comp: $major*2 $major^-2 $major^-5 $major^5*2 $major^-5 $major
  b_comp: $minor^-3 $minor^4 $major^5 $major $minor^2 $major^2 $major^-5*2
  run: C3:3 C3?:3 G2:2 C3:4 G2:2 G2?:2
  a_bass: $run*2 $run^-2 $run^-5 $run^-7*2 $run^-5 $run
  b_bass: $run^-3 $run^4 $run^5 $run $run^2*2 $run^-5*2
  conga: G3:2 C4 C4? G3:2 C4:2 F3:3 C4? C4:2 G3:2
tracks:
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.5, release: 0.12, echo: 0.2, pan: 0.35, length: 2, gain: 0.19, notes: $dare $finish .:96 $finish $dare^5 $home $b^-12}
  - {fm: 0.5, fm_decay: 5, attack: 0.03, drop: -0.7, release: 0.1, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, pan: 0.4, length: 2, gate: 0.75, gain: 0.13, notes: .:64 $dare^5 $home $dare .:64 $home $b}
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.25, pan: -0.8, gain: 0.067, notes: $a_comp*2 $b_comp}
  - {fm: 1, fm_ratio: 1, fm_decay: 0.1, decay: 0.5, sustain: 0.3, gain: 0.16, notes: $a_bass*2 $b_bass}
  - {drop: 4, drop_time: 0.015, fm: 1, fm_ratio: 1.6, fm_decay: 0.02, sustain: 0, decay: 0.18, pan: -0.8, gain: 0.17, notes: $conga*3 C4 C4? C4:2 G3 G3? G3:2 C4 C4 G3 G3 F3:2 F3:2}
  - {drop: 12, sustain: 0, decay: 0.2, gain: 0.13, notes: C2:4}
  - {wave: noise, filter: bandpass, cutoff: 6000, sustain: 0, decay: 0.07, attack: 0.015, pan: 0.7, gain: 0.08, notes: x?:2 x! x?}
