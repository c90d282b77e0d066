# The party gathers: a bouncy game-show tune in F, with brass, organ, bells and a walking bass.
group: music
loop: true
volume: 0.92
tempo: 138
swing: 0.18
patterns:
  hook: C5 F5 . A5:1 C6:3 A5 D6 C6 | . A5 . F#5:1 A5:3 D5:4 . |
    D5 G5 . Bb5:1 D6:3 Bb5 A5 G5 |
  ask: $hook E5 G5 . C6:4 .:6 | A5:3 A5:3 C6 A5 G5 F5:4 | B5:3 B5:3 D6 B5 A5 G5:4 |
    Bb5 . A5 . G5 D5 F5 F#5 | G5:3 C6:3 .:10 |
  answer: $hook E5 G5 . E6:4 .:6 | F6:3 Eb6:3 C6 A5 C6 Eb6:4 | D6:3 Bb5:3 F5 G5 Ab5 Bb5:4 |
    A5 C6 . A5 G5 E5 . G5 | F5:3 F5:3 .:10 |
  think: D6:4 F6 D6 . Bb5 C6 D6 | Db6:4 F6 Db6 . Bb5:6 | C6:4 E6 C6 . A5 Bb5 C6 | D6 C6 A5 F#5:6 .:4 |
    Bb5:4 D6 Bb5 . G5 A5 Bb5 | B5:4 D6 B5 . G5 A5 B5 | C6:3 C6:3 C6 D6:3 D6:3 D6 | E6:4 C6 G5 .:8 |
  wink: .:58 G6 E6 C6 .:56 G6:1 A6:1 G6 E6 C6 |
  major: .:2 G3+C4+E4:2 .:2 G3+C4+E4 G3+C4+E4? .:2 G3+C4+E4:2 .:2 G3+C4+E4:2
  minor: .:2 G3+C4+Eb4:2 .:2 G3+C4+Eb4 G3+C4+Eb4? .:2 G3+C4+Eb4:2 .:2 G3+C4+Eb4:2
  close: .:2 A3+C4+F4:2 .:2 A3+C4+F4:2 .:2 Bb3+C4+E4:2 .:2 Bb3+C4+E4:2
  turn: $major^5 $major^2 $minor^7 $major $major^5
  chords: $turn $major^7 $minor^7 $major $turn $major^-2 $close $major^5
    $major^-2 $minor^-2 $minor^-3 $major^2 $minor^7 $major^7 $major*2
  pad: .:256 Bb3+D4+F4 Bb3+Db4+F4 A3+C4+E4 A3+C4+F#4 Bb3+D4+G4 B3+D4+F4 Bb3+C4+G4 Bb3+E4+G4
  up: C2!:4 E2:4 G2:3 G2? C3:2 G2:2
  low: C2!:4 Eb2:4 G2:3 G2? C3:2 G2:2
  walk: $up^5 $up^2 $low^7 $up $up^5
  bass: $walk $up^7 $low^7 $up $walk $up^-2 F2:4 A2:4 C3:4 C2:4 $up^5
    $up^-2 $low^-2 $low^-3 $up^2 $low^7 $up^7 $up C3:4 Bb2:4 A2:4 G2:4
  snare: .:4 x:8 x:4
  fill: .:4 x:4 x:2 x? x? x x? x x
tracks:
  - {wave: saw, detune: 0.08, filter: lowpass, cutoff: 2000, sweep: 0.8, drop: -0.7, vibrato: 0.2, vibrato_delay: 0.18, echo: 0.25, pan: -0.3, gate: 0.72, length: 2, gain: 0.17, notes: $ask $answer .:128}
  - {fm: 1.2, fm_ratio: 3.5, fm_decay: 0.1, sustain: 0.4, release: 0.25, echo: 0.25, pan: 0.5, length: 2, gain: 0.12, notes: $wink .:128 $think}
  - {wave: triangle, echo: 0.2, pan: -0.8, gate: 0.7, length: 2, gain: 0.08, notes: .:128 $answer^-12 $think^-12}
  - {fm: 1.3, fm_ratio: 2, fm_decay: 1, gate: 0.55, pan: 0.8, gain: 0.065, notes: $chords}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1200, attack: 0.1, sustain: 1, pan: -0.8, length: 16, gain: 0.045, notes: $pad}
  - {wave: saw, filter: lowpass, cutoff: 380, sweep: 1.8, sweep_time: 0.06, gate: 0.7, gain: 0.17, notes: $bass}
  - {drop: 28, drop_time: 0.02, sustain: 0, decay: 0.2, gate: 0.3, gain: 0.18, notes: A1:8 A1:6 A1?:2}
  - {wave: noise, filter: bandpass, cutoff: 2000, sustain: 0, decay: 0.15, gate: 0.5, pan: -0.25, gain: 0.4, notes: $snare*7 $fill}
  - {wave: noise, filter: highpass, cutoff: 7000, sustain: 0, decay: 0.05, gate: 0.3, pan: -0.7, gain: 0.06, notes: x?:2 x x?}
