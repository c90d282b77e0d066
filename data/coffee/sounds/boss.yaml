# A boss fight, in A minor: a jabbing alarm, twice, then a desperate climb, twice.
group: music
loop: true
volume: 0.94
tempo: 184
patterns:
  hook: A5 A5 . E5 Bb5:3 A5:3 E5 | G5:1 A5:1 G5 F5 E5 F5:3 D5:3 E5 |
  alarm: $hook A5 A5 . E5 C6:3 B5:3 A5 | Bb5:3 F5:3 D5 Bb5:4 .:4 | $hook C6:3 A5:3 F5 D#6:4 C6
    A5 | B5 . B5 . G#5:1 A5:1 B5 E6:4 |
  climb: F5:8 A5:4 D6:4 | C6:6 B5 A5:4 E5:4 | F5:8 Bb5:4 D6:4 | C6:6 Bb5 A5:8 | A5:6 D6:6 F6:4 |
    D#6:6 C6:6 A5:4 | B5:3 C6:3 B5 G#5:3 A5:3 G#5 | E5 F5 G#5 A5 B5 D6 E6 . |
  jab: C4+G4:2 C4+G4:2 .:4 C4+G4!:3 C4+G4:3 .:2
  jabs: $jab^-3*3 $jab^-2 $jab^-3*2 $jab^-7 $jab^-8
  chords: A3+D4+F4 A3+C4+E4 Bb3+D4+F4 A3+C4+F4 A3+D4+F4 A3+D#4+F#4 G#3+B3+E4*2
  major: C5 G4 E4 G4
  minor: C5 G4 Eb4 G4
  tense: C5 F#4 Eb4 F#4
  ripple: $minor^2*4 $minor^-3*4 $major^-2*4 $major^5*4 $minor^2*4 $tense^3*4 $major^4*8
  chase: C2! C2 C3:2 C2 C2 C3:2 C2! C2 C3:2 Db2:2 C2:2
  gallop: C2!:2 C2 C2 C3:2 C2 C2
  alarm_bass: $chase^-3*3 $chase^-2 $chase^-3*2 $chase^5 $chase^4
  climb_bass: $gallop^2*2 $gallop^-3*2 $gallop^-2*2 $gallop^5*2 $gallop^2*2 $gallop^3*2
    $gallop^4*4
  kick: A1:4 A1:4 A1:3 A1?:3 A1:2
  snare: .:4 x:8 x:4
  fill: x:2 x? x? x:2 x x .:8
  toms: .:120 E3 E3 C3 C3 A2 A2 E2:2
tracks:
  - {wave: pulse, duty: 0.25, filter: lowpass, cutoff: 3000, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, length: 2, pan: 0.2, gain: 0.11, notes: $alarm*2 .:128 $climb}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 2000, sustain: 0.8, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, pan: 0.5, length: 2, gain: 0.077, notes: .:128 $alarm^-12 $climb^-12*2}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1200, sweep: 1.5, sweep_time: 0.05, gate: 0.7, pan: -0.8, gain: 0.054, notes: $jabs*2 .:256}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1300, sustain: 1, tremolo: 0.7, tremolo_rate: 12.267, pan: -0.8, length: 16, gain: 0.044, notes: .:256 $chords*2}
  - {wave: pulse, filter: lowpass, cutoff: 2000, sustain: 0, decay: 0.1, echo: 0.35, pan: 0.8, gain: 0.057, notes: .:256 $ripple^12 $ripple}
  - {wave: saw, filter: lowpass, cutoff: 420, sweep: 2, sweep_time: 0.06, gate: 0.8, gain: 0.11, notes: $alarm_bass*2 $climb_bass*2}
  - {drop: 28, drop_time: 0.02, sustain: 0, decay: 0.2, gate: 0.6, gain: 0.16, notes: $kick}
  - {wave: noise, filter: bandpass, cutoff: 2200, sustain: 0, decay: 0.18, gate: 0.5, gain: 0.45, notes: $snare*7 $fill}
  - {drop: 9, drop_time: 0.06, sustain: 0, decay: 0.25, pan: 0.8, gain: 0.164, notes: $toms}
  - {wave: noise, filter: highpass, cutoff: 7000, sustain: 0, decay: 0.05, gate: 0.3, pan: 0.7, gain: 0.054, notes: x? x? x:2}
