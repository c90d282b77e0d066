# World 2, the harbour: a shanty in 6/8, a squeezebox verse in D minor and a hauling chorus in F.
group: music
loop: true
volume: 0.94
tempo: 104
steps: 6
bar: 12
swing: 0.1
echo_steps: 4
patterns:
  hook: D5:3 E5:1 D5 A4:4 D5 |
  call: $hook F5:4 E5 D5 E5 F5 | A5:4 A5 C6:3 A5:1 F5 | G5:4 E5 C5:4 . |
  verse: $call $hook F5:4 G5 Bb5:4 A5 | G5:3 A5:1 G5 D5 G5 F5 | E5:6 A4:4 . | $call Bb5:4 A5
    F5:3 G5:1 A5 | G5:4 D5 Bb4:4 D5 | E5:3 F5:1 G5 A5:4 C#5 | D5:6 D5 .:4 |
  heave: C6:6 A5:6 | F5 G5 A5 C6:4 . | D6:6 Bb5:6 | F5 G5 A5 Bb5:4 . |
  chorus: $heave A5:4 C6 A5:4 F5 | G5:4 Bb5 G5:4 D5 | E5:3 F5:1 G5 C6:4 Bb5 | G5:10 . | $heave
    A5:4 D6 A5:4 F5 | G5:4 Bb5 D6:4 Bb5 | A5:3 Bb5:1 A5 G5 F5 G5 | E5:6 C#5 B4 C#5 |
  major: . E4+G4? E4+G4+C5 . E4+G4? E4+G4+C5
  minor: . Eb4+G4? Eb4+G4+C5 . Eb4+G4? Eb4+G4+C5
  verse_chords: $minor^2*2 $major^-7 $major $minor^2 $major^-2 $minor^-5 $major^-3 $minor^2*2
    $major^-7 $major $major^-2 $minor^-5 $major^-3 $minor^2
  crew: F3+A3+C4*2 F3+Bb3+D4*2 F3+A3+C4 G3+Bb3+D4 E3+G3+C4*2 F3+A3+C4*2 F3+Bb3+D4*2 F3+A3+D4
    G3+Bb3+D4 E3+A3+C#4*2
  rock: C2!:4 .:2 G2:4 G2?:2
  haul: C2!:4 C3?:2 G2:2 C3:2 G2:2
  verse_bass: $rock^2*2 $rock^5 $rock $rock^2 $rock^-2 $rock^7 $rock^-3 $rock^2*2 $rock^5 $rock
    $rock^-2 $rock^7 $rock^-3 $rock^2
  chorus_bass: $haul^5*2 $haul^-2*2 $haul^5 $haul^7 $haul*2 $haul^5*2 $haul^-2*2 $haul^2 $haul^7
    $haul^-3*2
  stamp: A1:6 A1?:4 A1?:2
  clap: .:6 x:6
  roll: x?:2 x? x? x?:2 x:2 x:2 x:2
  chorus_chords: $major^-7*2 $major^-2*2 $major^-7 $minor^-5 $major*2 $major^-7*2 $major^-2*2
    $minor^2 $minor^-5 $major^-3*2
tracks:
  - {wave: pulse, duty: 0.3, detune: 0.14, filter: lowpass, cutoff: 2600, attack: 0.02, sustain: 0.85, echo: 0.35, length: 2, pan: -0.2, gain: 0.073, notes: $verse*2 $chorus^-12}
  - {wave: triangle, attack: 0.015, drop: -1, sustain: 0.8, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, pan: 0.5, length: 2, gain: 0.086, notes: .:192 $verse^12 $chorus}
  - {wave: saw, filter: lowpass, cutoff: 1500, attack: 0.012, gate: 0.6, pan: 0.8, length: 2, gain: 0.085, notes: $verse_chords*2 $chorus_chords}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 750, resonance: 0.45, attack: 0.1, sustain: 1, pan: -0.8, length: 12, gain: 0.038, notes: .:192*2 $crew}
  - {wave: saw, filter: lowpass, cutoff: 330, sweep: 1.5, sweep_time: 0.1, attack: 0.012, gate: 0.8, gain: 0.14, notes: $verse_bass*2 $chorus_bass}
  - {drop: 28, drop_time: 0.02, sustain: 0, decay: 0.2, gate: 0.6, gain: 0.17, notes: $stamp}
  - {wave: noise, filter: bandpass, cutoff: 2200, sustain: 0, decay: 0.18, gate: 0.5, gain: 0.39, notes: $clap*7 $roll}
  - {wave: noise, filter: highpass, cutoff: 7000, sustain: 0, decay: 0.08, gate: 0.3, pan: 0.7, gain: 0.051, notes: x:3 x? x?:2 x:2 x?:2 x?:2}
  - {fm: 1.6, fm_ratio: 2.76, fm_decay: 0.4, sustain: 0, decay: 1.2, gate: 3, echo: 0.3, pan: 0.7, gain: 0.034, notes: .:180 A5:6 A5:6}
  - {wave: noise, filter: lowpass, cutoff: 1600, sweep: -1.5, sweep_time: 0.6, attack: 1, release: 1.2, pan: -0.7, gain: 0.051, notes: x:14 .:82}
