# The round: a bouncy music box in C, the key of the catch chime.
group: music
loop: true
volume: 0.96
tempo: 132
steps: 2
bar: 8
swing: 0.22
echo_steps: 2
patterns:
  verse: E5 G5 . G5 C6:2 G5 E5 | A5 . E5 A5 C6:3 B5 | A5 C6 . A5 F5:2 G5 A5 |
    G5:2 D5 E5 D5:2 .:2 | E5 G5 . G5 C6:2 D6 E6 | C6 . A5 C6 E6:3 C6 |
    D6 B5 . G5 B5:2 A5 B5 | C6:2 G5 E5 C5:2 .:2 |
  chorus: A5:3 G5 F5 A5 C6:2 | B5:3 A5 G5 B5 D6:2 | E6:2 B5 G5 B5:2 E6 D6 | C6:3 B5 A5:2 .:2 |
    F5:3 E5 D5 F5 A5:2 | G5:3 A5 B5 D6 B5 G5 | E6:2 D6 C6 G5:2 E5 G5 |
    Bb5:2 . G5 E5:2 .:2 |
  bridge: A5:2 C6:2 F6:3 C6 | Ab5:2 C6:2 F6:3 D6 | E6:2 C6 G5 E6:2 . E6 | E6:2 C#6 A5 G5:2 .:2 |
    F5 A5 . A5 D6:2 A5 F5 | F#5 A5 . A5 D6:2 C6 A5 | B5 . G5 . D6 . B5 . |
    G5 F5 E5 F5 D5:2 .:2 |
  chords: G3+C4+E4 A3+C4+E4 A3+C4+F4 B3+D4+G4 C4+E4+G4 C4+E4+A4 B3+D4+G4 C4+E4+G4 C4+F4+A4
    B3+D4+G4 B3+E4+G4 C4+E4+A4 D4+F4+A4 B3+D4+G4 C4+E4+G4 Bb3+E4+G4 A3+C4+F4 Ab3+C4+F4
    G3+C4+E4 G3+C#4+E4 A3+D4+F4 A3+C4+F#4 B3+D4+G4 B3+D4+F4
  major: .:2 E4+G4:3 G4? C5:2
  minor: .:2 Eb4+G4:3 G4? C5:2
  skip: $major $minor^-3 $major^-7 $major^-5 $major $minor^-3 $major^-5 $major $major^-7
    $major^-5 $minor^4 $minor^-3 $minor^2 $major^-5 $major*2 $major^-7 $minor^-7 $major
    $major^-3 $minor^2 $major^2 $major^-5*2
  hop: C3:2 .:2 G2:2 . G2?
  bass: $hop $hop^-3 $hop^-7 $hop^-5 $hop $hop^-3 $hop^-5 $hop $hop^-7 $hop^-5 $hop^4 $hop^-3
    $hop^2 $hop^-5 $hop*2 $hop^-7*2 $hop $hop^-3 $hop^2*2 $hop^-5*2
  snap: .:2 x:4 x:2
tracks:
  - {fm: 1, fm_ratio: 5, fm_decay: 0.06, sustain: 0.4, release: 0.35, echo: 0.4, pan: 0.2, gain: 0.17, notes: $verse $chorus $bridge}
  - {wave: triangle, attack: 0.03, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.3, transpose: -12, pan: 0.8, gain: 0.085, notes: .:64 $chorus $bridge}
  - {fm: 1.2, fm_ratio: 3.5, fm_decay: 0.1, sustain: 0.4, release: 0.5, echo: 0.3, pan: 0.7, gain: 0.07, notes: .:30 G6 D6 .:30 E6 G6 .:30 A6 E6 .:30 G6 E6 .:62 B5 D6}
  - {fm: 1.4, fm_ratio: 1, fm_decay: 0.4, sustain: 0.4, release: 0.05, tremolo: 0.5, tremolo_rate: 2.2, pan: -0.8, length: 8, gain: 0.101, notes: $chords}
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.2, gate: 0.6, release: 0.15, pan: 0.7, gain: 0.06, notes: $skip}
  - {wave: triangle, gate: 0.7, gain: 0.19, notes: $bass}
  - {drop: 28, drop_time: 0.02, sustain: 0, decay: 0.2, gate: 0.3, gain: 0.16, notes: C2:4}
  - {wave: noise, filter: bandpass, cutoff: 2600, sustain: 0, decay: 0.08, gate: 0.3, gain: 0.36, notes: $snap*7 .:2 x:2 x x? x x}
  - {wave: noise, filter: bandpass, cutoff: 6000, sustain: 0, decay: 0.07, gate: 0.3, attack: 0.015, pan: 0.7, gain: 0.1, notes: x x?}
