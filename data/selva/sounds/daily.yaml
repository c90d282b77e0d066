# The forest wakes in E, three beats against two, and the flute sings like a bird.
group: music
loop: true
volume: 0.7
tempo: 100
steps: 6
bar: 12
echo_steps: 4
patterns:
  hook: E5 G#5 B5 . C#6 B5 | G#5:4 E5:4 G#5:4 |
  verse: $hook F#5 A5 C#6 . B5 A5 | F#5:4 D#5:4 B4:4 | $hook A5 F#5 D#5 . C#5 D#5 | E5:8 .:4 |
  call: C#6:6 B5:1 C#6:1 E6:4 | B5:8 G#5:4 |
  chorus: $call A5:4 C#6:4 A5:4 | G#5:8 .:4 | $call A#5:4 C#6:4 F#5:4 | B5:8 .:4 |
  major: C4+E4 G4 C4+E4 G4 C4+E4 G4
  minor: C4+Eb4 G4 C4+Eb4 G4 C4+Eb4 G4
  verse_chords: $major^4 $minor^1 $minor^6 $major^-1 $major^4 $minor^1 $major^-1 $major^4
  chorus_chords: $major^-3 $major^4 $minor^6 $minor^1 $major^-3 $major^4 $major^6 $major^-1
  step: C3:6 G2:4 G2
  verse_bass: $step^4 $step^1 $step^-6 $step^-1 $step^4 $step^1 $step^-1 $step^4
  chorus_bass: $step^-3 $step^4 $step^-6 $step^1 $step^-3 $step^4 $step^-6 $step^-1
tracks:
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.6, release: 0.15, echo: 0.45, length: 2, pan: -0.2, gain: 0.2, notes: $verse*2 $chorus^-12*2}
  - {fm: 0.5, fm_decay: 5, attack: 0.03, drop: -0.7, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, length: 2, pan: 0.2, gain: 0.12, notes: .:96 $verse $chorus*2}
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.6, release: 0.15, length: 2, pan: 0.8, gain: 0.1, notes: $verse_chords*2 $chorus_chords*2}
  - {fm: 1, fm_ratio: 1, fm_decay: 0.2, sustain: 0.4, length: 2, gain: 0.15, notes: $verse_bass*2 $chorus_bass*2}
  - {drop: 28, drop_time: 0.02, sustain: 0, decay: 0.2, gain: 0.17, notes: A1:6}
  - {drop: 4, drop_time: 0.02, fm: 1, fm_ratio: 1.6, fm_decay: 0.03, sustain: 0, decay: 0.2, pan: -0.8, gain: 0.2, notes: F3:4 C4:2 G3:2 C4:2 G3:2}
  - {wave: noise, filter: bandpass, cutoff: 6000, sustain: 0, decay: 0.07, attack: 0.015, pan: -0.8, gain: 0.1, notes: x:2 x?:2 x?:2}
