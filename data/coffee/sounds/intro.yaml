# The story, as a waltz: a quiet morning, the balloons arrive, the heroes stand up.
group: music
loop: true
volume: 0.95
tempo: 108
bar: 12
echo_steps: 4
patterns:
  morning: B4:4 D5:4 G5:4 | F#5:6 E5 D5:4 | E5:4 G5:4 E5 C5 | D5:8 .:4 | B4:4 D5:4 G5:4 |
    B5:6 A5 G5:4 | E5:4 A5:4 G5 E5 | F#5:8 .:4 |
  threat: E4:4 . E4 G4 B4 | C5:6 B4 G4:4 | A4:4 . A4 C5 A4 | B4:6 F#4 D#4:4 | E4:4 . G4 B4 E5 |
    G5:6 F#5 E5:4 | F5:4 . C5 A4 C5 | D#5:8 .:4 |
  hope: E5:6 F#5 G5:4 | F#5:6 G5 A5:4 | B5:4 F#5:4 D5:4 | G5:8 E5:4 | C6:6 B5 A5:4 |
    G5:4 E5:4 G5:4 | A5:12 | F#5:4 D5:4 .:4 |
  chords: G3+B3+D4 F#3+B3+D4 G3+C4+E4 F#3+A3+D4 G3+B3+D4 G3+B3+E4 A3+C4+E4 F#3+A3+D4 G3+B3+E4
    G3+C4+E4 A3+C4+F4 F#3+B3+D#4 G3+B3+E4 G3+C4+E4 A3+C4+F4 F#3+B3+D#4 G3+C4+E4 F#3+A3+D4
    F#3+B3+D4 G3+B3+E4 A3+C4+E4 G3+C4+E4 F#3+A3+D4*2
  major: .:4 G#4+B4:4 G#4+B4?:4
  minor: .:4 G4+B4:4 G4+B4?:4
  waltz: $major^3 $minor^-5 $major^-4 $major^-2 $major^3 $minor $minor^-7 $major^-2 $minor
    $major^-4 $major^1 $major^-5 $minor $major^-4 $major^1 $major^-5 $major^-4 $major^-2
    $minor^-5 $minor $minor^-7 $major^-4 $major^-2*2
  step: E2:8 B2?:4
  bass: $step^3 $step^7 $step^8 $step^-2 $step^3 $step $step^5 $step^-2 $step $step^8 $step^1
    $step^7 $step $step^8 $step^1 $step^7 $step^8 $step^-2 $step^7 $step $step^5 $step^8
    $step^-2*2
  drum: A1:10 A1?:2
  march: .:4 x:2 x? x? x:2 x?:2
tracks:
  - {fm: 1, fm_ratio: 5, fm_decay: 0.06, sustain: 0.4, release: 0.5, echo: 0.4, length: 2, pan: -0.2, gain: 0.16, notes: $morning .:96 $hope}
  - {wave: pulse, duty: 0.25, filter: lowpass, cutoff: 1600, attack: 0.03, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.4, pan: -0.3, length: 2, gain: 0.12, notes: .:96 $threat $hope^-12}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 900, attack: 0.3, sustain: 1, release: 0.2, gate: 0.8, pan: 0.8, length: 12, gain: 0.047, notes: $chords}
  - {fm: 1.4, fm_ratio: 1, fm_decay: 0.4, sustain: 0.4, release: 0.1, pan: -0.8, gain: 0.056, notes: $waltz}
  - {wave: triangle, gate: 0.8, gain: 0.16, notes: $bass}
  - {drop: 10, sustain: 0, decay: 0.5, gain: 0.15, notes: .:96 $drum*16}
  - {wave: noise, filter: bandpass, cutoff: 2200, sustain: 0, decay: 0.18, gate: 0.3, gain: 0.32, notes: .:144 $march*12}
  - {wave: noise, filter: bandpass, cutoff: 6000, sustain: 0, decay: 0.07, gate: 0.3, attack: 0.015, pan: 0.7, gain: 0.09, notes: .:4 x:4 x?:2*2}
