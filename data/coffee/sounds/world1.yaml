# World 1, a sunny morning in town, in F: a skipping tune twice, a whistled stroll, the tune again.
group: music
loop: true
volume: 0.93
tempo: 132
swing: 0.22
patterns:
  hook: C5 F5:1 G5:1 A5 . A5:3 C6:1 A5 F5 |
  skip: $hook E5 . C5 . E5:3 G5:3 E5 | D5 F5:1 G5:1 Bb5 . Bb5:3 D6:1 Bb5 F5 | G5:3 A5:1 G5 E5
    C5:4 .:4 | $hook F#5 . D5 . A5:3 C6:3 A5 |
  ask: $skip Bb5:3 A5:1 G5 D5 F5 G5 A5 Bb5 | G5:6 E5 C5 .:6 |
  answer: $skip Bb5:3 A5:1 G5 D5 E5 G5 C6 E5 | F5:4 . C5 F5 .:6 |
  stroll: D6:6 C6 Bb5:4 F5:4 | G5:6 A5 Bb5:4 E5:4 | C6:6 Bb5 A5:4 E5:4 | F5:6 G5 A5:8 | Bb5:6 A5
    G5:4 D6:4 | Db6:6 C6 Bb5:4 F5:4 | B5:4 G5 A5 B5:4 D6:4 | C6:8 Bb5 G5 E5 D5 |
  major: .:2 E4+G4+C5:2 .:2 E4+G4+C5:2 .:2 E4+G4+C5 G4+C5? .:2 E4+G4+C5:2
  minor: .:2 Eb4+G4+C5:2 .:2 Eb4+G4+C5:2 .:2 Eb4+G4+C5 G4+C5? .:2 Eb4+G4+C5:2
  ask_chords: $major^-7 $minor^-3 $major^-2 $major $major^-7 $major^2 $minor^-5 $major
  answer_chords: $major^-7 $minor^-3 $major^-2 $major $major^-7 $major^2 $major $major^-7
  stroll_chords: Bb3+D4+F4 C4+E4+G4 A3+C4+E4 A3+D4+F4 Bb3+D4+G4 Bb3+Db4+F4 B3+F4+G4 Bb3+C4+E4
  hop: C2!:2 .:2 G2:2 . G2? C3:2 .:2 G2:2 C2 .
  walk: C2:6 G2:2 C3:4 G2:4
  ask_bass: $hop^5 $hop^-3 $hop^-2 $hop $hop^5 $hop^2 $hop^7 $hop
  answer_bass: $hop^5 $hop^-3 $hop^-2 $hop $hop^5 $hop^2 $hop $hop^5
  stroll_bass: $walk^-2 $walk $walk^-3 $walk^2 $walk^7 $walk^-2 $walk^7 $walk
  kick: A1:8 A1:6 A1?:2
  snare: .:4 x:8 x:4
  fill: .:4 x:4 x:2 . x? x x? x x
tracks:
  - {wave: pulse, duty: 0.25, filter: lowpass, cutoff: 3000, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, gate: 0.7, length: 2, pan: -0.2, gain: 0.14, notes: $ask $answer .:128 $answer}
  - {attack: 0.03, drop: -1.5, sustain: 0.85, vibrato: 0.3, vibrato_delay: 0.15, echo: 0.45, length: 2, pan: 0.2, gain: 0.11, notes: .:256 $stroll .:128}
  - {fm: 1.8, fm_ratio: 4, fm_decay: 0.04, sustain: 0, decay: 0.35, pan: 0.8, length: 2, gain: 0.158, notes: .:128 $answer^-12 .:128 $answer^12}
  - {wave: pulse, filter: lowpass, cutoff: 1200, sweep: 1, sweep_time: 0.04, sustain: 0.2, decay: 0.12, gate: 0.6, pan: 0.8, gain: 0.053, notes: $ask_chords $answer_chords .:128 $answer_chords}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1200, attack: 0.08, sustain: 1, pan: -0.8, length: 16, gain: 0.041, notes: .:256 $stroll_chords .:128}
  - {wave: saw, filter: lowpass, cutoff: 420, sweep: 2, sweep_time: 0.06, gate: 0.8, gain: 0.17, notes: $ask_bass $answer_bass $stroll_bass $answer_bass}
  - {drop: 28, drop_time: 0.02, sustain: 0, decay: 0.2, gate: 0.6, gain: 0.19, notes: $kick}
  - {wave: noise, filter: bandpass, cutoff: 2200, sustain: 0, decay: 0.18, gate: 0.5, gain: 0.47, notes: $snare*7 $fill}
  - {wave: noise, filter: highpass, cutoff: 7000, sustain: 0, decay: 0.05, gate: 0.3, pan: 0.7, gain: 0.063, notes: x?:2 x x?}
  - {fm: 1.8, fm_ratio: 2.3, fm_decay: 0.01, sustain: 0, decay: 0.05, pan: 0.7, gain: 0.073, notes: .:26 C6 C6? G5:2 G5?:2}
