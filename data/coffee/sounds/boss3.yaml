# The mountains' boss tumbles down in B minor and seven-eight, on bells of ice.
group: music
loop: true
volume: 0.9
tempo: 160
bar: 14
echo_steps: 4
patterns:
  hook: F#5 B4 D5 B4 F#5 G5 F#5 | F5:4 C#5:4 G#5:6 |
  verse: $hook E5 G4 C5 G4 E5 G5 E5 | D5:4 B4:4 F#5:6 | $hook B5 A5 G5 F#5 E5 F#5 G5 |
    C#6:4 A#5:4 F#5:6 |
  chorus: B5:8 D6:6 | D6:4 Bb5:4 G5:6 | A5:8 F#6:6 | F#6:4 C#6:4 A#5:6 | B5:8 G6:6 |
    G6:4 E6:4 C6:6 | C#6:8 F#6:6 | G6 F#6 E6 D6 C#6 B5 A#5 |
  major: C4+E4 G4 C4+E4 G4 C4+E4 G4 C5
  minor: C4+Eb4 G4 C4+Eb4 G4 C4+Eb4 G4 C5
  verse_chords: $minor^-1 $major^1 $major $minor^-1*2 $major^1 $minor^4 $major^6
  chorus_chords: $major^-5 $minor^-5 $major^2 $major^6 $minor^4 $major $major^6*2
  step: C2 C3 C2 C3 C2 G2 C3
  verse_bass: $step^-1 $step^1 $step $step^-1*2 $step^1 $step^4 $step^6
  chorus_bass: $step^-5*2 $step^2 $step^6 $step^4 $step $step^6*2
tracks:
  - {fm: 1, fm_ratio: 3.5, fm_decay: 0.2, sustain: 0.4, release: 0.35, echo: 0.45, length: 2, pan: -0.2, gain: 0.17, notes: $verse*2 $chorus}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1800, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, length: 2, pan: -0.8, gain: 0.07, notes: .:112 $verse^-12 $chorus^-12}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1800, gate: 0.6, length: 2, pan: 0.8, gain: 0.08, notes: $verse_chords*2 $chorus_chords}
  - {wave: saw, filter: lowpass, cutoff: 420, sweep: 2, sweep_time: 0.06, gate: 0.6, length: 2, gain: 0.15, notes: $verse_bass*2 $chorus_bass}
  - {drop: 28, drop_time: 0.02, sustain: 0, decay: 0.2, gain: 0.17, notes: A1:8 A1:6}
  - {wave: noise, filter: bandpass, cutoff: 2200, sustain: 0, decay: 0.2, gain: 0.4, notes: .:4 x:6 x?:2 x:2}
  - {wave: noise, filter: bandpass, cutoff: 6000, sustain: 0, decay: 0.07, attack: 0.015, pan: -0.8, gain: 0.1, notes: x x?}
