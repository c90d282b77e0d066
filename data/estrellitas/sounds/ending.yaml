# A lullaby in C sings the theme's opening slowly, then turns it upside down and tucks it in.
group: music
loop: true
volume: 0.95
tempo: 76
patterns:
  verse: E5 G5:4 G5 C6:4 G5 E5 | A5:4 E5 A5 C6:6 B5 | A5:4 C6:4 A5:4 F5:4 | G5:12 .:4 |
    C6 G5:4 G5 E5:4 G5 C6 | A5:4 C6 A5 F5:6 E5 | D5:4 G5:4 F5:4 D5:4 | C5:12 .:4 |
  chorus: A5:6 G5 F5:8 | G5:6 F5 E5:8 | F5:6 E5 D5:4 A5:4 | G5:12 .:4 | A5:6 C6 F6:8 |
    F6:6 C6 Ab5:8 | G5:4 E6:4 C6:4 G5:4 | B5:4 D6:4 G5:8 |
  major: C4 E4 G4 C5 E4+G4:4 C4+E4:4
  minor: C4 Eb4 G4 C5 Eb4+G4:4 C4+Eb4:4
  verse_chords: $major $minor^-3 $major^5 $major^-5 $major $major^5 $major^-5 $major
  chorus_chords: $major^5 $major $minor^2 $major^-5 $major^5 $minor^5 $major $major^-5
  step: C3:12 G2?:4
  verse_bass: $step $step^-3 $step^-7 $step^-5 $step $step^-7 $step^-5 $step
  chorus_bass: $step^-7 $step $step^2 $step^-5 $step^-7*2 $step $step^-5
tracks:
  - {fm: 1, fm_ratio: 5, fm_decay: 0.06, sustain: 0.4, release: 0.35, echo: 0.45, length: 2, pan: -0.2, gain: 0.17, notes: $verse*2 $chorus}
  - {wave: triangle, attack: 0.03, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, length: 2, pan: -0.8, gain: 0.12, notes: .:128 $verse^-12 $chorus^-12}
  - {fm: 1, fm_ratio: 1, fm_decay: 0.2, sustain: 0.4, release: 0.15, length: 2, pan: 0.8, gain: 0.12, notes: $verse_chords*2 $chorus_chords}
  - {wave: triangle, gate: 0.6, length: 2, gain: 0.2, notes: $verse_bass*2 $chorus_bass}
  - {drop: 28, drop_time: 0.02, sustain: 0, decay: 0.2, gain: 0.17, notes: A1?:16}
  - {wave: noise, filter: bandpass, cutoff: 6000, sustain: 0, decay: 0.07, attack: 0.015, pan: -0.8, gain: 0.1, notes: .:4 x?:4}
