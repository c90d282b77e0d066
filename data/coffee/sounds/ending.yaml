# The end of the story, in F: a warm anthem, again in triumph, then a quiet look back.
group: music
loop: true
volume: 0.95
tempo: 108
patterns:
  hook: C5:3 C5:1 F5:4 G5 A5:6 | G5:3 E5:1 C5:4 G5:8 | D5:3 D5:1 F5:4 A5 D6:6 | C6:3 Bb5:1 F5:4
    Bb5:8 |
  anthem: $hook A5:6 Bb5 C6:4 F5:4 | Bb5:6 A5 G5:4 D5:4 | F5:4 G5 A5 Bb5:4 D6:4 | C6:8 G5:4
    .:4 |
  triumph: $hook A5:6 Bb5 C6:4 F6:4 | F6:6 Eb6 Db6:4 Ab5:4 | Bb5:4 G5 Bb5 Eb6:4 G5:4 | F5:12
    .:4 |
  horns: A4:8 C5:8 | C5:4 G4:4 E4:8 | F4:8 A4:4 F5:4 | D5:8 F5:4 D5:4 | C5:6 D5 F5:4 A5:4 |
    Ab5:6 F5 F5:4 Db5:4 | Eb5:4 Bb4 Eb5 G5:4 Bb4:4 | A4:4 C5:3 C5:1 A4:4 .:4 |
  memory: . A5 F5 A5 E5:4 D5:4 | . G5 E5 G5 C5:8 | . F5 D5 F5 Bb5:4 A5 G5 | A5:12 .:4 | . Bb5 G5
    Bb5 D6:4 Bb5:4 | . A5 E5 A5 C#6:8 | D6:6 C6 Bb5:4 F5:4 | G5:4 A5 Bb5 C6:4 .:4 |
  chords: A3+C4+F4 C4+E4+G4 A3+D4+F4 Bb3+D4+F4 A3+C4+F4 Bb3+D4+G4 Bb3+D4+F4 C4+E4+G4 A3+C4+F4
    C4+E4+G4 A3+D4+F4 Bb3+D4+F4 A3+C4+F4 Ab3+Db4+F4 Bb3+Eb4+G4 A3+C4+F4 A3+D4+F4 A3+C4+E4
    Bb3+D4+F4 A3+C4+F4 Bb3+D4+G4 A3+C#4+E4 Bb3+D4+F4 C4+E4+G4
  major: C4 G4 C5 E5 G5 E5 C5 G4
  minor: C4 G4 C5 Eb5 G5 Eb5 C5 G4
  harp: $major^-7 $major $minor^2 $major^-2 $major^-7 $minor^-5 $major^-2 $major $major^-7
    $major $minor^2 $major^-2 $major^-7 $major^1 $major^3 $major^-7 $minor^2 $minor^-3 $major^-2
    $major^-7 $minor^-5 $major^-3 $major^-2 $major
  stride: C2!:6 C2:2 G2:4 C3:2 G2:2
  rest: C2:12 G2?:4
  bass: $stride^5 $stride $stride^2 $stride^-2 $stride^5 $stride^7 $stride^-2 $stride $stride^5
    $stride $stride^2 $stride^-2 $stride^5 $stride^1 $stride^3 $stride^5 $rest^2 $rest^-3
    $rest^-2 $rest^5 $rest^7 $rest^-3 $rest^-2 $rest
  kick: A1:6 A1?:2 A1:8
  snare: .:4 x:8 x:2 x? x?
  fill: .:4 x:4 x?*4 x*4
tracks:
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 2200, sweep: -1.2, sweep_time: 0.05, attack: 0.02, sustain: 0.8, release: 0.12, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.4, length: 2, pan: 0.2, gain: 0.12, notes: $anthem $triumph .:128}
  - {wave: pulse, duty: 0.35, filter: lowpass, cutoff: 1100, attack: 0.04, sustain: 0.9, echo: 0.2, pan: 0.8, length: 2, gain: 0.056, notes: .:128 $horns .:128}
  - {fm: 1.4, fm_ratio: 1, fm_decay: 0.5, decay: 1, sustain: 0.4, release: 0.3, echo: 0.4, length: 2, pan: 0.2, gain: 0.14, notes: .:256 $memory}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1100, attack: 0.15, sustain: 1, release: 0.2, pan: -0.8, length: 16, gain: 0.037, notes: $chords}
  - {fm: 1, fm_ratio: 5, fm_decay: 0.06, sustain: 0, decay: 0.45, echo: 0.35, pan: 0.8, length: 2, gain: 0.069, notes: $harp}
  - {wave: saw, filter: lowpass, cutoff: 300, sweep: 1.5, gain: 0.16, notes: $bass}
  - {drop: 28, drop_time: 0.02, sustain: 0, decay: 0.2, gate: 0.6, gain: 0.19, notes: $kick*16 A1?:16*6 $kick*2}
  - {wave: noise, filter: bandpass, cutoff: 2200, sustain: 0, decay: 0.18, gate: 0.5, gain: 0.4, notes: $snare*7 $fill $snare*8 .:112 $fill}
  - {wave: noise, filter: highpass, cutoff: 7000, sustain: 0, decay: 0.05, gate: 0.3, pan: 0.7, gain: 0.053, notes: x?:2 x:2}
  - {wave: noise, filter: bandpass, cutoff: 6500, sustain: 0, decay: 1.4, gate: 2, pan: -0.7, gain: 0.12, notes: x:4 .:124 x:4 .:76 x:4 .:28 x:4 .:140}
