# The podium: a warm, proud march in B flat. The trumpet leads, and the horns take the middle.
group: music
loop: true
volume: 0.83
tempo: 112
patterns:
  rise: F4:3 F4:1 Bb4:3 D5:1 F5:6 D5 | G5:6 F5 Eb5:4 G5:4 | F5:3 D5:1 F5:4 Bb5:6 A5 |
  first: $rise A5:3 G5:1 F5:4 C5:6 . | D5:3 D5:1 G5:3 A5:1 Bb5:6 G5 | Eb5:3 Eb5:1 G5:3 Bb5:1 C6:6 Bb5 |
    G5:4 E5 G5 C6:4 Bb5:4 | A5:12 .:4 |
  middle: G4:6 Bb4 Eb5:8 | C5:6 A4 F4:4 C5:4 | D5:6 F5 A4:4 C5:4 | Bb4:6 A4 G4:8 |
  last: $rise D6:6 C6 B5:4 G5:4 | C6:3 C6:1 Eb6:4 D6:4 C6:4 | Bb5:3 Bb5:1 D6:4 C6:4 A5:4 |
    Bb5:16 | Bb5:3 Bb5:1 Bb5:4 .:8 |
  chords: Bb3+D4+F4 Bb3+Eb4+G4 Bb3+D4+F4 A3+C4+F4 Bb3+D4+G4 Bb3+Eb4+G4 C4+E4+G4 A3+C4+F4
    G3+Bb3+Eb4 A3+C4+F4 A3+D4+F4 G3+Bb3+D4
    Bb3+D4+F4 Bb3+Eb4+G4 Bb3+D4+F4 B3+D4+G4 C4+Eb4+G4 Bb3+D4+F4:8 A3+Eb4+F4:8 Bb3+Eb4+G4 Bb3+D4+F4
  major: C5 G5 C6 E6 G6 E6 C6 G5
  minor: C5 G5 C6 Eb6 G6 Eb6 C6 G5
  bells: $major^-2 $major^3 $major^-2 $major^-7 $minor^-5 $major^3 $major $major^-7
    $major^3 $major^5 $minor^2 $minor^-5
    $major^-2 $major^3 $major^-2 $major^-5 $minor Bb4 F5 Bb5 D6 F6 C6 A5 F5 $major^3 $major^-2
  tread: C2:6 C2:2 G2:4 C3:4
  bass: $tread^-2 $tread^3 $tread^-2 $tread^5 $tread^7 $tread^3 $tread $tread^5
    $tread^3 $tread^5 $tread^2 $tread^7
    $tread^-2 $tread^3 $tread^-2 $tread^7 $tread F2:4*4 $tread^3 Bb2:3 Bb2:1 Bb1:4 F2:4 A1:4
  march: x?:4 x:3 x? x?:2 x?:2 x:2 x? x?
  roll: x?:4 x:4 x?*4 x*4
tracks:
  - {wave: saw, detune: 0.08, filter: lowpass, cutoff: 2000, attack: 0.025, drop: -0.5, sustain: 0.8, release: 0.15, vibrato: 0.2, vibrato_delay: 0.25, echo: 0.35, pan: -0.3, length: 2, gain: 0.15, notes: $first .:64 $last}
  - {wave: saw, filter: lowpass, cutoff: 900, attack: 0.04, sustain: 0.8, release: 0.2, vibrato: 0.12, vibrato_delay: 0.3, echo: 0.3, pan: -0.5, length: 2, gain: 0.09, notes: .:128 $middle $last^-12}
  - {wave: triangle, attack: 0.04, sustain: 0.8, release: 0.2, echo: 0.3, pan: -0.8, length: 2, gain: 0.1, notes: .:128 $middle^12 .:128}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1100, attack: 0.15, sustain: 1, release: 0.3, pan: 0.65, length: 16, gain: 0.059, notes: $chords}
  - {fm: 1.2, fm_ratio: 3.5, fm_decay: 0.1, sustain: 0.3, release: 0.3, echo: 0.3, pan: -0.8, length: 2, gain: 0.053, notes: $bells}
  - {wave: saw, filter: lowpass, cutoff: 320, sweep: 1.2, gate: 0.85, gain: 0.15, notes: $bass}
  - {drop: 20, drop_time: 0.02, sustain: 0, decay: 0.3, gain: 0.18, notes: Bb1:8}
  - {wave: noise, filter: bandpass, cutoff: 2400, sustain: 0, decay: 0.14, pan: 0.3, gain: 0.27, notes: $march*3 $roll}
  - {wave: noise, filter: bandpass, cutoff: 6500, attack: 0.02, sustain: 0, decay: 1.4, pan: -0.7, gain: 0.1, notes: x:16 .:48}
