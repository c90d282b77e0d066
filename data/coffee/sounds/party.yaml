# A party round, in G: a ska tune on too much coffee, which the whistle mocks in the middle.
group: music
loop: true
volume: 0.84
tempo: 176
patterns:
  hook: G5 . D5 G5 A#5:1 B5:3 G5 . | F5 F#5 G5 D5 . B4 D5:4 | E5 . C5 E5 F#5:1 G5:3 E5 . |
    Bb5 A5 G5 E5 . G5 .:4 |
  ask: $hook B5 B5 . G#5 E5 . D6 B5 | C#6 C#6 . A5 E5 . G5 E5 | F#5 A5 D6 C#6 C6 A5 F#5 E5 | D5 . D6 .:10 |
  answer: $hook B5 D6 . B5 G#5 E5 G#5 B5 | C#6:3 A5:3 E5 G5 G#5 A5:4 | D6 C6 A5 F#5 D5 E5 F5 F#5 | G5 . G4 .:10 |
  taunt: G5:4 E5 A5 G5:4 E5:4 | .:16 | D6:4 B5 E6 D6:4 B5:4 | .:16 |
    E6:4 C#6 F#6 E6:4 C#6:4 | .:16 | D6 . C6 . A5 . F#5 . | D5 E5 F#5 A5 D6:4 .:4 |
  retort: .:16 G5 G5 E5 A5 G5 . E5 . | .:16 D6 D6 B5 E6 D6 . B5 . | .:16 A5 A5 G5 E5 C#5 E5 G5 A5 |
    . F#5 . D5 . C5 . A4 | .:16 |
  chop: .:2 E4+G4+C5:2 .:2 E4+G4+C5:2 .:2 E4+G4+C5:2 .:2 E4+G4+C5 G4+C5?
  chords: $chop^-5*2 $chop*2 $chop^4 $chop^-3 $chop^2
  walk: C2!:4 E2:2 G2:2 C3:4 G2:2 E2:2
  bass: $walk^7*2 $walk*2 $walk^4 $walk^-3 $walk^2
  snare: .:4 x:8 x:4
  fill: .:4 x:2 x:2 x x? x x? x x x x
tracks:
  - {wave: pulse, duty: 0.25, filter: lowpass, cutoff: 3000, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.35, pan: -0.3, gate: 0.7, length: 2, gain: 0.14, notes: $ask $answer $retort}
  - {attack: 0.02, drop: -2, sustain: 0.85, vibrato: 0.3, vibrato_delay: 0.12, echo: 0.4, pan: -0.65, length: 2, gain: 0.12, notes: .:120 A5 D6:4 . .:120 D6 G6:4 . $taunt}
  - {fm: 1.8, fm_ratio: 4, fm_decay: 0.04, sustain: 0, decay: 0.35, pan: 0.8, length: 2, gain: 0.133, notes: .:128 $answer^-12 $retort^-12}
  - {wave: pulse, filter: lowpass, cutoff: 1300, sweep: 1, sweep_time: 0.04, sustain: 0.2, decay: 0.12, gate: 0.6, pan: 0.8, gain: 0.085, notes: $chords $chop^2 $chords $chop^-5 $chop*2 $chop^-5*2 $chop^-3*2 $chop^2*2}
  - {wave: saw, filter: lowpass, cutoff: 420, sweep: 2, sweep_time: 0.06, gate: 0.75, gain: 0.17, notes: $bass $walk^2 $bass $walk^7 $walk*2 $walk^7*2 $walk^-3*2 $walk^2*2}
  - {drop: 28, drop_time: 0.02, sustain: 0, decay: 0.2, gate: 0.6, gain: 0.18, notes: A1:4 A1?:4}
  - {wave: noise, filter: bandpass, cutoff: 2200, sustain: 0, decay: 0.15, gate: 0.5, gain: 0.42, notes: $snare*7 $fill}
  - {wave: noise, filter: highpass, cutoff: 7000, sustain: 0, decay: 0.05, gate: 0.3, pan: 0.7, gain: 0.063, notes: x?:2 x:2}
  - {fm: 1.8, fm_ratio: 2.3, fm_decay: 0.01, sustain: 0, decay: 0.05, pan: 0.7, gain: 0.073, notes: .:26 C6:2 G5 G5? C6:2}
