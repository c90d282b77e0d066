# The title, in G: a brass call, the main theme's chorus, a bridge of bells.
group: music
loop: true
volume: 0.94
tempo: 136
patterns:
  call: G5:3 D5:3 G5 B5:6 A5:1 G5:1 | A5:3 F5:3 A5 C6:8 |
  verse: $call C6:3 G5:3 E5 G5:4 A5 B5 | A5:12 .:4 | $call Bb5:3 G5:3 Bb5 Eb6:6 D6 |
    C6:8 A5:4 .:4 |
  chorus: D5 G5 A5 B5:4 G5 B5 D6 | D6:3 A5:3 F#5 A5:6 . | E5 G5 A5 B5:4 G5 B5 E6 |
    E6:3 C6:3 G5 C6:6 . | D6:3 B5:3 G5 B5:4 C6 B5 | A5:3 F#5:3 D5 F#5:4 G5 A5 |
    G5:3 E5:3 G5 C6:4 B5 A5 | A5:8 F#5 E5 D5 . |
  lift: G5:6 Bb5:6 Eb6:4 | C6:6 A5:6 F5:4 |
  bridge: $lift G5:6 Bb5:6 D6:4 | Bb5:6 A5 G5:8 | $lift F#5:6 A5:6 D6:4 | D6:4 C6 A5 F#5:4 D5:4 |
  chords: B3+D4+G4 A3+C4+F4 G3+C4+E4 A3+D4+F#4 B3+D4+G4 A3+C4+F4 Bb3+Eb4+G4 A3+C4+F4 B3+D4+G4
    A3+D4+F#4 B3+E4+G4 C4+E4+G4 B3+D4+G4 A3+D4+F#4 G3+C4+E4 A3+D4+F#4 Bb3+Eb4+G4 A3+C4+F4
    Bb3+D4+G4*2 Bb3+Eb4+G4 A3+C4+F4 A3+D4+F#4*2
  major: E4 B4 E5 G#4 B4 E5 B4 G#4
  minor: E4 B4 E5 G4 B4 E5 B4 G4
  ripple: $major^3*2 $major^1*2 $major^-4*2 $major^-2*2 $major^3*2 $major^1*2 $major^-1*2
    $major^1*2 $major^3*2 $major^-2*2 $minor*2 $major^-4*2 $major^3*2 $major^-2*2
    $major^-4*2 $major^-2*2 $major^-1*2 $major^1*2 $minor^3*4 $major^-1*2 $major^1*2
    $major^-2*4
  drive: E2!:3 E2:3 E3:2 E2!:3 E2:3 B2:2
  bass: $drive^3 $drive^1 $drive^-4 $drive^-2 $drive^3 $drive^1 $drive^-1 $drive^1 $drive^3
    $drive^-2 $drive $drive^-4 $drive^3 $drive^-2 $drive^-4 $drive^-2 $drive^-1 $drive^1
    $drive^3*2 $drive^-1 $drive^1 $drive^-2*2
  kick: A1:6 A1:2 A1:6 A1?:2
  snare: .:4 x:8 x:4
  fill: .:4 x:3 x? x x .:6
  toms: .:122 D3 D3 A2 A2 E2:2
tracks:
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 2400, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, length: 2, pan: 0.2, gain: 0.14, notes: $verse $chorus .:128}
  - {fm: 1.2, fm_ratio: 3.5, fm_decay: 0.1, sustain: 0.4, release: 0.5, echo: 0.4, pan: 0.3, length: 2, gain: 0.13, notes: .:256 $bridge}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1300, sustain: 1, tremolo: 0.7, tremolo_rate: 4.533, pan: -0.8, length: 16, gain: 0.048, notes: $chords}
  - {wave: pulse, filter: lowpass, cutoff: 2000, sustain: 0, decay: 0.1, echo: 0.4, pan: 0.8, gain: 0.071, notes: $ripple}
  - {wave: saw, filter: lowpass, cutoff: 420, sweep: 2, sweep_time: 0.06, gate: 0.8, gain: 0.14, notes: $bass}
  - {drop: 28, drop_time: 0.02, sustain: 0, decay: 0.2, gate: 0.3, gain: 0.21, notes: $kick}
  - {wave: noise, filter: bandpass, cutoff: 2200, sustain: 0, decay: 0.18, gate: 0.3, gain: 0.6, notes: $snare*7 $fill}
  - {drop: 9, drop_time: 0.06, sustain: 0, decay: 0.25, pan: 0.8, gain: 0.18, notes: $toms}
  - {wave: noise, filter: highpass, cutoff: 7000, sustain: 0, decay: 0.05, gate: 0.3, pan: 0.7, gain: 0.07, notes: x?:2 x x?}
  - {wave: noise, filter: bandpass, cutoff: 6500, sustain: 0, decay: 1.4, gate: 2, pan: -0.7, gain: 0.11, notes: x:4 .:124}
