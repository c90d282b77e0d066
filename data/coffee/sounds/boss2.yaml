# The harbour's boss rolls in on a squeezebox, in G minor and six-eight.
group: music
loop: true
volume: 0.9
tempo: 126
steps: 6
bar: 12
echo_steps: 4
patterns:
  hook: G4:4 G4 D5:4 D5 | Eb5 D5 C#5 D5:6 |
  verse: $hook Eb5:4 C5 G5:4 Eb5 | D5 C5 A4 F#4:6 | $hook Eb5 Ab5 Eb5 C5:4 Eb5 | D5:4 F#5 A5:4 . |
  chorus: C6:6 G5:6 | Bb5 A5 G5 D5:6 | Ab5:6 Eb5:6 | G5 F5 Eb5 Bb4:6 | Eb5:4 G5 C6:4 G5 |
    Bb5:4 G5 D5:6 | C#5 E5 G5 A5:4 G5 | F#5:6 D5:4 . |
  major: . E4+G4 E4+G4 . E4+G4 C5
  minor: . Eb4+G4 Eb4+G4 . Eb4+G4 C5
  verse_chords: $minor^-5*2 $minor $major^2 $minor^-5*2 $major^-4 $major^2
  chorus_chords: $minor $minor^-5 $major^-4 $major^3 $minor $minor^-5 $major^-3 $major^2
  step: C2:4 C2 G2:4 C3
  verse_bass: $step^-5*2 $step $step^2 $step^-5*2 $step^-4 $step^2
  chorus_bass: $step $step^-5 $step^-4 $step^3 $step $step^-5 $step^-3 $step^2
tracks:
  - {wave: pulse, duty: 0.25, detune: 0.1, filter: lowpass, cutoff: 3000, echo: 0.45, length: 2, pan: -0.2, gain: 0.1, notes: $verse*2 $chorus*2}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1800, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, length: 2, pan: -0.8, gain: 0.07, notes: .:96 $verse^-12 $chorus^-12*2}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1800, gate: 0.6, length: 2, pan: 0.8, gain: 0.08, notes: $verse_chords*2 $chorus_chords*2}
  - {wave: saw, filter: lowpass, cutoff: 420, sweep: 2, sweep_time: 0.06, gate: 0.6, length: 2, gain: 0.15, notes: $verse_bass*2 $chorus_bass*2}
  - {drop: 28, drop_time: 0.02, sustain: 0, decay: 0.2, gain: 0.17, notes: A1:6}
  - {wave: noise, filter: bandpass, cutoff: 2200, sustain: 0, decay: 0.2, gain: 0.4, notes: .:6 x:4 x?:2}
  - {wave: noise, filter: bandpass, cutoff: 6000, sustain: 0, decay: 0.07, attack: 0.015, pan: -0.8, gain: 0.1, notes: x:2 x?:2 x?:2}
