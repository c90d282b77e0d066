# The duel: a music box on the left and a whistle on the right trade phrases, then race in harmony.
group: music
loop: true
volume: 0.8
tempo: 160
steps: 2
bar: 8
swing: 0.12
echo_steps: 2
patterns:
  call: C5 E5 G5 . A5 G5 . E5 | G5 . C6 . G5:2 .:2 |
  left: $call .:16 D5 F5 A5 . B5 A5 . F5 | A5 . D6 . B5:2 .:2 | .:16
    $call .:16 F5 G5 A5 C6 .:4 | G5 A5 B5 D6 .:4 | E6 . C6 . D6 . B5 . | C6:2 G5 E5 C6:2 .:2 |
  right: .:16 $call^5 .:16 E6 D6 C6 . G5 A5 . B5 | D6 . B5 . G5:2 .:2 |
    .:16 $call^5 .:4 C6 A5 G5 F5 | .:4 D6 B5 A5 G5 | . G5 . E5 . G5 . F5 | E5:2 .:2 E5:2 .:2 |
  high: A5:3 C6 . C6 A5 C6 | D6:3 B5 . G5 A5 B5 | E6:3 B5 . B5 G5 B5 | C6:2 E6:2 C6:2 .:2 |
    A5 . A5 C6 F6:2 E6 D6 | E6 . E6 D6 C6:2 G5:2 | A5 B5 C6 . A5 C6 D6 . | D6 . B5 . G5 .:3 |
  low: F5:3 A5 . A5 F5 A5 | B5:3 G5 . D5 F5 G5 | G5:3 G5 . G5 E5 G5 | A5:2 C6:2 A5:2 .:2 |
    F5 . F5 A5 A5:2 G5 F5 | G5 . G5 F5 E5:2 E5:2 | F#5 G5 A5 . F#5 A5 F#5 . | . G5 . D5 . F5 E5 D5 |
  c: . G3+C4+E4 . G3+C4+E4?
  f: . A3+C4+F4 . A3+C4+F4?
  am: . A3+C4+E4 . A3+C4+E4?
  chords: $c*4 $f*4 $am^5*3 $f^2 $c*2 $f^2*2 $c*4 $f*6 $f^2*2 $c $f^2 $c*2
  chords2: $f*2 $f^2*2 $am^7*2 $am*2 $f*2 $c*2 $c^2*2 $f^2*2
  trot: C3:2 G2:2
  bass: $trot*4 $trot^5*4 $trot^2*3 G2:2 B2:2 $trot*2 G2:2 B2:2 D3:2 B2:2
    $trot*4 $trot^5*6 $trot^7*2 $trot G2:2 B2:2 $trot C3:2 E3:2
  bass2: $trot^5*2 $trot^7*2 $trot^4*2 $trot^-3*2 $trot^5*2 $trot*2 $trot^2*2 G2:2 G2:2 A2:2 B2:2
tracks:
  - {fm: 1, fm_ratio: 5, fm_decay: 0.06, sustain: 0.4, release: 0.25, echo: 0.2, pan: -0.65, gain: 0.19, notes: $left $high*2}
  - {wave: triangle, attack: 0.012, drop: -1, release: 0.12, vibrato: 0.2, vibrato_delay: 0.15, echo: 0.25, pan: 0.55, gain: 0.18, notes: $right $low^-12 $low}
  - {fm: 1.6, fm_ratio: 1, fm_decay: 0.1, sustain: 0.2, gate: 0.6, release: 0.08, pan: 0.8, gain: 0.119, notes: $chords $chords2*2}
  - {wave: triangle, gate: 0.6, gain: 0.22, notes: $bass $bass2*2}
  - {drop: 28, drop_time: 0.02, sustain: 0, decay: 0.2, gate: 0.3, gain: 0.15, notes: C2:4}
  - {fm: 1.5, fm_ratio: 1.5, fm_decay: 0.015, sustain: 0, decay: 0.06, pan: -0.7, gain: 0.06, notes: G5:2 C5 C5?}
  - {wave: noise, filter: bandpass, cutoff: 2600, sustain: 0, decay: 0.08, gate: 0.3, pan: 0.2, gain: 0.3, notes: .:2 x:4 x:4 x:3 x? x x?}
