# The second lap gallops in F sharp minor, and its chorus hammers on one note.
group: music
loop: true
volume: 0.9
tempo: 168
patterns:
  hook: F#5 C#5 F#5 G#5 A5:3 G#5:3 F#5 | E5 B4 E5 F#5 G#5:3 F#5:3 E5 |
  verse: $hook F#5:3 D5:3 A4 D5 F#5 A5:4 | G#5:6 F5 C#5:8 | $hook D5 F#5 B5:4 D6:3 C#6:3 B5 |
    C#6:12 .:4 |
  chorus: . A5 A5 A5 A5:3 F#5:3 A5 | B5:6 G#5 E5:8 | . G#5 G#5 G#5 G#5:3 E5:3 G#5 |
    A5:3 B5:3 C#6 F#5:8 | . D6 D6 D6 D6:3 C#6:3 B5 | C#6:6 A5 F#5:8 | G#5:3 C6:3 D#6 C6:4 G#5:4 |
    C#6:6 G#5 F5:4 C#5:4 |
  major: C4+E4:3 E4+G4:3 C4+E4 G4 C5 E4+G4:4
  minor: C4+Eb4:3 Eb4+G4:3 C4+Eb4 G4 C5 Eb4+G4:4
  verse_chords: $minor^6 $major^4 $major^2 $major^1 $minor^6 $major^4 $minor^-1 $major^1
  chorus_chords: $major^2 $major^4 $minor^1 $minor^6 $minor^-1 $minor^6 $major^-4 $major^1
  step: C2 C2:1 C2:1 C3 C2:1 C2:1 C2 C2:1 C2:1 G2 C3
  verse_bass: $step^6 $step^4 $step^2 $step^1 $step^6 $step^4 $step^-1 $step^1
  chorus_bass: $step^2 $step^4 $step^1 $step^6 $step^-1 $step^6 $step^-4 $step^1
tracks:
  - {wave: pulse, duty: 0.25, filter: lowpass, cutoff: 3000, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, length: 2, pan: -0.2, gain: 0.12, notes: $verse*2 $chorus}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1800, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, length: 2, pan: -0.8, gain: 0.07, notes: .:128 $verse^-12 $chorus^-12}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1800, gate: 0.6, length: 2, pan: 0.8, gain: 0.08, notes: $verse_chords*2 $chorus_chords}
  - {wave: saw, filter: lowpass, cutoff: 420, sweep: 2, sweep_time: 0.06, gate: 0.6, length: 2, gain: 0.15, notes: $verse_bass*2 $chorus_bass}
  - {drop: 28, drop_time: 0.02, sustain: 0, decay: 0.2, gain: 0.17, notes: A1:4}
  - {wave: noise, filter: bandpass, cutoff: 2200, sustain: 0, decay: 0.2, gain: 0.4, notes: .:4 x:8 x:8 x:8 x:8 x:8 x:8 x:4 x:2 x? x? x x x:2}
  - {wave: noise, filter: bandpass, cutoff: 6000, sustain: 0, decay: 0.07, attack: 0.015, pan: -0.8, gain: 0.1, notes: x?:2 x x?}
