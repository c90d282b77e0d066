# The day begins in A with a swinging cock-crow, and the chorus stretches in the sun.
group: music
loop: true
volume: 1.1
tempo: 126
swing: 0.25
patterns:
  verse: A4 C#5:1 E5:1 . F#5:4 E5 C#5:4 | F5:3 G#5:3 F5 C#5:4 .:4 |
    F#5 A5:1 F#5:1 . C#6:4 B5 A5:4 | G5:3 E5:3 C#5 E5:4 .:4 | D5 F#5:1 A5:1 . B5:4 A5 F#5:4 |
    E5:3 C#5:3 E5 A5:4 .:4 | F#5 D#5 B4 D#5 F#5:4 G#5 F#5 | E5:12 .:4 |
  chorus: F#5:6 A5 D6:4 C#6:4 | B5:6 G#5 E5:8 | E5:6 G#5 C#6:4 B5:4 | A#5:6 F#5 C#5:8 |
    D5 F#5 B5:4 D6:4 B5:4 | A5:6 F5 D5:8 | C#5 E5 A5:4 C#6:4 A5:4 | B5:8 G#5 E5 D5 B4 |
  major: . E4+G4 . E4+G4 . E4+G4:3 C5:3
  minor: . Eb4+G4 . Eb4+G4 . Eb4+G4:3 C5:3
  verse_chords: $major^-3 $major^1 $minor^6 $major^-3 $major^2 $major^-3 $major^-1 $major^4
  chorus_chords: $major^2 $major^4 $minor^1 $major^6 $minor^-1 $minor^2 $major^-3 $major^4
  step: C2:4 G2:3 C3:5 G2:4
  verse_bass: $step^-3 $step^1 $step^6 $step^-3 $step^2 $step^-3 $step^-1 $step^4
  chorus_bass: $step^2 $step^4 $step^1 $step^6 $step^-1 $step^2 $step^-3 $step^4
tracks:
  - {wave: pulse, duty: 0.25, filter: lowpass, cutoff: 3000, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, length: 2, pan: -0.2, gain: 0.12, notes: $verse*2 $chorus}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1800, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, length: 2, pan: -0.8, gain: 0.07, notes: .:128 $verse^-12 $chorus^-12}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1800, gate: 0.6, length: 2, pan: 0.8, gain: 0.08, notes: $verse_chords*2 $chorus_chords}
  - {wave: saw, filter: lowpass, cutoff: 420, sweep: 2, sweep_time: 0.06, gate: 0.6, length: 2, gain: 0.15, notes: $verse_bass*2 $chorus_bass}
  - {drop: 28, drop_time: 0.02, sustain: 0, decay: 0.2, gain: 0.17, notes: A1:8}
  - {wave: noise, filter: bandpass, cutoff: 2200, sustain: 0, decay: 0.2, gain: 0.4, notes: .:4 x:8 x:8 x:8 x:8 x:8 x:8 x:4 x:2 x? x? x x x:2}
  - {wave: noise, filter: bandpass, cutoff: 6000, sustain: 0, decay: 0.07, attack: 0.015, pan: -0.8, gain: 0.1, notes: x?:2 x x?}
