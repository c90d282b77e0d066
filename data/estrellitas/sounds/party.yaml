# A party round, in D: the music box dances a giggling polka, and the whistle plays peekaboo.
group: music
loop: true
volume: 0.83
tempo: 172
steps: 2
bar: 8
swing: 0.08
echo_steps: 2
patterns:
  hook: A5 G#5 A5 F#5 . D6 . A5 | B5 A#5 B5 G5 . D6 . B5 | A5 . F#5 A5 D6 E6 F#6 D6 |
  ask: $hook E6 . A5 . .:4 | G5 F#5 G5 E5 . B5 . G5 | F#5 F5 F#5 D5 . A5 . F#5 |
    E5 G#5 B5 D6 C#6 B5 A5 G#5 | A5 . A4 . .:4 |
  answer: $hook D#6 . B5 . .:4 | E6 D#6 E6 B5 . G5 . B5 | D6 C#6 D6 A5 . F#5 . A5 |
    G5 A5 B5 C#6 E6 C#6 A5 C#6 | D6 . D5 . .:4 |
  hide: B5:3 D6 G5:2 .:2 | .:8 | A5:3 D6 F#5:2 .:2 | .:8 | G#5:3 B5 E6:2 .:2 | .:8 |
    E6 . C#6 . A5 . G5 . | E5 F5 F#5 G5 A5:2 .:2 |
  seek: .:8 | G6 . D6 B5 . D6 G6 . | .:8 | F#6 . D6 A5 . D6 F#6 . | .:8 | E6 . B5 G#5 . B5 D6 . |
    . A5 . E5 . E5 . C#5 | .:8 |
  d: . A3+D4+F#4 . A3+D4+F#4?
  g: . B3+D4+G4 . B3+D4+G4?
  a: . A3+C#4+E4 . G3+C#4+E4?
  em: . B3+E4+G4 . B3+E4+G4?
  chords: $d*2 $g*2 $d*2 $a*2 $em*2 $d*2 $d^2*2 $a*2 $d*2 $g*2 $d*2 $a^2*2 $em*2 $d*2 $a*2 $d*2
    $g*4 $d*4 $d^2*4 $a*4
  hop: D3:2 A2:2 D3:2 A2 A2?
  bass: $hop $hop^-7 $hop $hop^-5 $hop^2 $hop $hop^2 A2:2 G2:2 F#2:2 E2:2
    $hop $hop^-7 $hop $hop^-3 $hop^2 $hop $hop^-5 $hop
    $hop^-7*2 $hop*2 $hop^2*2 $hop^-5 A2:2 A2:2 B2:2 C#3:2
tracks:
  - {fm: 1, fm_ratio: 5, fm_decay: 0.06, sustain: 0.4, release: 0.2, echo: 0.35, pan: -0.45, gain: 0.18, notes: $ask $answer $seek}
  - {wave: triangle, attack: 0.012, drop: -2, release: 0.1, vibrato: 0.2, vibrato_delay: 0.15, echo: 0.3, pan: 0.8, gain: 0.214, notes: .:28 E6 C#6:2 .:29 C#6 E6:2 . .:28 F#6 D#6:2 .:29 A5 D6:2 . $hide}
  - {wave: triangle, gate: 0.6, pan: 0.8, gain: 0.106, notes: .:64 $answer^-12 .:64}
  - {fm: 1.6, fm_ratio: 1, fm_decay: 0.1, sustain: 0.2, gate: 0.6, release: 0.08, pan: 0.8, gain: 0.107, notes: $chords}
  - {wave: triangle, gate: 0.6, gain: 0.22, notes: $bass}
  - {drop: 28, drop_time: 0.02, sustain: 0, decay: 0.2, gate: 0.3, gain: 0.15, notes: D2:4}
  - {fm: 1.5, fm_ratio: 1.5, fm_decay: 0.015, sustain: 0, decay: 0.06, pan: -0.7, gain: 0.06, notes: A5:2 D5 D5? . A5 D5:2}
  - {wave: noise, filter: bandpass, cutoff: 2600, sustain: 0, decay: 0.08, gate: 0.3, pan: 0.25, gain: 0.3, notes: .:2 x:4 x:4 x:3 x? x x}
