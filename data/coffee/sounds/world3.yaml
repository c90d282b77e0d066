# World 3, the snowy mountains, in D: bells in thin air, twice, then a flute over a far valley.
group: music
loop: true
volume: 0.95
tempo: 116
patterns:
  hook: A5 D6 E6 F#6:6 C#6:4 | E6:6 B5 G#5:8 | F#5 B5 C#6 D6:6 F#6:4 | C#6:6 A5 F#5:8 |
  ask: $hook G5 B5 D6 F#6:6 E6:4 | D6:4 A5:4 F#5:4 A5:4 | B5:6 G5 E6:4 D6:4 | C#6:12 .:4 |
  answer: $hook G5 B5 D6 G6:6 F#6:4 | E6:6 D6 Bb5:8 | A5:4 E6:4 D6:4 C#6:4 | D6:12 .:4 |
  valley: .:4 F5:3 G5:1 A5:6 F5 | G5:3 E5:3 C5 G5:8 | .:4 E5:3 G5:1 C6:6 A5 | A5:3 F5:3 D5
    A5:8 | .:4 F5:3 A5:1 D6:6 C6 | C6:3 G5:3 E5 E6:8 | D6:6 E6 D6:4 A5:4 | C#6:8 E5:4 .:4 |
  chords: A3+C#4+F#4 B3+E4+G#4 B3+D4+F#4 A3+C#4+F#4 B3+D4+F#4 A3+D4+F#4 B3+E4+G4 A3+C#4+E4
    A3+C#4+F#4 B3+E4+G#4 B3+D4+F#4 A3+C#4+F#4 B3+D4+G4 Bb3+D4+G4 A3+C#4+E4 A3+D4+F#4 A3+D4+F4
    C4+E4+G4 A3+C4+E4 A3+D4+F4*2 C4+E4+G4 A3+D4+E4 A3+C#4+E4
  major: C4 G4 C5 E5 G5 E5? C5 G4?
  minor: C4 G4 C5 Eb5 G5 Eb5? C5 G4?
  open: C4 G4 C5 D5 G5 D5? C5 G4?
  flurry: C5 G5? C6 G5?
  snow: $major^2 $major^4 $minor^-1 $minor^6 $major^-5 $major^2 $minor^4 $major^-3 $major^2
    $major^4 $minor^-1 $minor^6 $major^-5 $minor^-5 $major^-3 $major^2
  drift: $flurry^-2*4 $flurry*4 $flurry^-3*4 $flurry^2*4 $flurry^-2*4 $flurry*4 $flurry^-3*8
  glide: C2:6 G2:6 C3:4
  run: C2:3 C2?:3 G2:2 C3:3 C2?:3 G2:2
  bass: $glide^2 $glide^4 $glide^-1 $glide^6 $glide^7 $glide^2 $glide^4 $glide^9 $glide^2
    $glide^4 $glide^-1 $glide^6 $glide^7*2 $glide^9 $glide^2 $run^-2 $run $run^-3 $run^2 $run^-2
    $run $run^-3*2
  soft: A1:10 A1?:6
  firm: A1:6 A1:4 A1?:6
  half: .:8 x:8
  full: .:4 x:8 x:4
tracks:
  - {fm: 1.3, fm_ratio: 3.5, fm_decay: 0.18, decay: 1.2, sustain: 0.2, release: 0.5, echo: 0.45, length: 2, pan: 0.2, gain: 0.14, notes: $ask $answer .:128}
  - {wave: triangle, attack: 0.05, sustain: 0.85, release: 0.15, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.4, pan: 0.3, length: 2, gain: 0.14, notes: .:256 $valley}
  - {wave: triangle, attack: 0.08, sustain: 0.85, release: 0.15, vibrato: 0.15, pan: -0.8, length: 2, gain: 0.056, notes: .:128 $answer^-12 .:128}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1500, attack: 0.5, sustain: 1, release: 0.3, pan: -0.8, length: 16, gain: 0.034, notes: $chords}
  - {fm: 1, fm_ratio: 5, fm_decay: 0.05, sustain: 0, decay: 0.5, release: 0.15, echo: 0.45, pan: 0.8, length: 2, gain: 0.081, notes: $snow .:128}
  - {fm: 0.8, fm_ratio: 7, fm_decay: 0.03, sustain: 0, decay: 0.2, echo: 0.4, pan: 0.7, gain: 0.056, notes: .:256 $drift}
  - {fm: 1.3, fm_ratio: 1, fm_decay: 0.5, decay: 0.6, gate: 0.85, gain: 0.13, notes: $bass}
  - {drop: 28, drop_time: 0.02, sustain: 0, decay: 0.2, gate: 0.6, gain: 0.18, notes: $soft*16 $firm*8}
  - {wave: noise, filter: bandpass, cutoff: 3000, sustain: 0, decay: 0.18, gate: 0.5, echo: 0.3, gain: 0.27, notes: $half*16 $full*8}
  - {wave: noise, filter: bandpass, cutoff: 8000, resonance: 0.8, attack: 0.008, tremolo: 0.6, tremolo_rate: 48, sustain: 0, decay: 0.14, pan: -0.7, gain: 0.056, notes: x:2 x? x?}
