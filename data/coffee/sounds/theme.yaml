# Stages 1 to 5, in E minor: verse twice, climb, chorus, bridge.
group: music
loop: true
volume: 0.94
tempo: 152
patterns:
  hook: E5:3 E5:3 B4 E5 F#5 G5 A5 | B5:6 A5 G5:3 F#5:3 E5 | G5:3 G5:3 E5 C5:4 E5 G5 |
  verse: $hook F#5:6 E5 D5:4 .:4 | $hook F#5:3 B5:3 F#5 D#5:4 .:4 |
  under: B4:3 B4:3 G4 B4 D5 E5 F#5 | G5:6 F#5 E5:3 D5:3 B4 | E5:3 E5:3 C5 G4:4 C5 E5 |
  second: $under D5:6 C5 A4 D4 F#4 A4 | $under D#5:3 F#5:3 D#5 B4 F#4 A4 B4 |
  climb: C6:6 B5 A5:4 E5:4 | F#5:3 G5:3 A5 D6:6 C6 | B5:6 A5 G5:4 D5:4 | E5:3 F#5:3 G5 C6:6 B5 |
    A5:6 G5 E5:4 A5:4 | A5:3 B5:3 C6 D6:4 A5:4 | B5:12 A5 G5 | F#5:8 D#5:4 .:4 |
  chorus: D5 G5 A5 B5:4 G5 B5 D6 | D6:3 A5:3 F#5 A5:6 . | E5 G5 A5 B5:4 G5 B5 E6 |
    E6:3 C6:3 G5 C6:6 . | D6:3 B5:3 G5 B5:4 C6 B5 | A5:3 F#5:3 D5 F#5:4 G5 A5 |
    G5:3 E5:3 G5 C6:4 B5 A5 | B5:8 F#5 D#5 B4 . |
  riff: . E4 G4 A4 B4:3 E5:3 B4 | G4 A4 B4:8 .:4 |
  bridge: $riff . F4 A4 B4 C5:3 F5:3 C5 | A4 B4 C5:8 .:4 | $riff A4:3 C5:3 E5 A5:4 G5 E5 |
    F#5:3 D#5:3 B4 F#4 A4 B4 D#5 |
  verse_chords: B3+E4+G4*2 C4+E4+G4 A3+D4+F#4 B3+E4+G4*2 C4+E4+G4 B3+D#4+F#4
  chords: A3+C4+E4 A3+D4+F#4 B3+D4+G4 C4+E4+G4 C4+E4+A4 D4+F#4+A4 B3+D#4+F#4*2 B3+D4+G4 A3+D4+F#4
    B3+E4+G4 C4+E4+G4 B3+D4+G4 A3+D4+F#4 G3+C4+E4 F#3+B3+D#4 G3+B3+E4*2 A3+C4+F4*2
    G3+B3+E4*2 A3+C4+E4 F#3+B3+D#4
  major: E4 B4 E5 G#4 B4 E5 B4 G#4
  minor: E4 B4 E5 G4 B4 E5 B4 G4
  ripple: $minor^-7*2 $major^-2*2 $major^3*2 $major^-4*2 $minor^-7*2 $major^-2*2 $major^-5*4
    $major^3*2 $major^-2*2 $minor*2 $major^-4*2 $major^3*2 $major^-2*2 $major^-4*2
    $major^-5*2 $minor*4 $major^1*4 $minor*4 $minor^-7*2 $major^-5*2
  drive: E2!:2 E2 E2 E3:2 E2:2 E2!:2 E2 E2 B2:2 E3:2
  verse_bass: $drive*2 $drive^-4 $drive^-2 $drive*2 $drive^-4 $drive^-5
  bass: $drive^5 $drive^-2 $drive^3 $drive^-4 $drive^5 $drive^-2 $drive^-5*2 $drive^3 $drive^-2
    $drive $drive^-4 $drive^3 $drive^-2 $drive^-4 $drive^-5 $drive*2 $drive^1*2 $drive*2
    $drive^5 $drive^-5
  kick: A1:6 A1:2 A1:6 A1?:2
  snare: .:4 x:8 x:4
  fill: .:4 x:3 x? x x .:6
  toms: .:122 D3 D3 A2 A2 E2:2
tracks:
  - {wave: pulse, duty: 0.25, filter: lowpass, cutoff: 3000, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, length: 2, pan: 0.2, gain: 0.12, notes: $verse*2 $climb $chorus .:128}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1800, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, pan: 0.5, length: 2, gain: 0.08, notes: .:128 $second .:256 $bridge}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1300, sustain: 1, tremolo: 0.7, tremolo_rate: 5.067, pan: -0.8, length: 16, gain: 0.044, notes: $verse_chords*2 $chords}
  - {wave: pulse, filter: lowpass, cutoff: 2000, sustain: 0, decay: 0.1, echo: 0.4, pan: 0.8, gain: 0.071, notes: .:256 $ripple}
  - {wave: saw, filter: lowpass, cutoff: 420, sweep: 2, sweep_time: 0.06, gate: 0.8, gain: 0.12, notes: $verse_bass*2 $bass}
  - {drop: 28, drop_time: 0.02, sustain: 0, decay: 0.2, gate: 0.3, gain: 0.19, notes: $kick}
  - {wave: noise, filter: bandpass, cutoff: 2200, sustain: 0, decay: 0.18, gate: 0.3, gain: 0.54, notes: $snare*7 $fill}
  - {drop: 9, drop_time: 0.06, sustain: 0, decay: 0.25, pan: 0.8, gain: 0.187, notes: $toms}
  - {wave: noise, filter: highpass, cutoff: 7000, sustain: 0, decay: 0.05, gate: 0.3, pan: 0.7, gain: 0.06, notes: x?:2 x x?}
  - {wave: noise, filter: bandpass, cutoff: 6500, sustain: 0, decay: 1.4, gate: 2, pan: -0.7, gain: 0.1, notes: x:4 .:124}
