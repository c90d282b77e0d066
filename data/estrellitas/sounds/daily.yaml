# The day's level strolls along to a bossa nova in F.
group: music
loop: true
volume: 0.85
tempo: 108
patterns:
  hook: . A5:4 C6 A5:3 G5:3 F5 | G5:3 E5:3 C5 E5:8 |
  verse: $hook . D5:4 F5 Bb5:3 A5:3 Bb5 | G5:12 .:4 | $hook . G5:4 Bb5 C6:3 G5:3 E5 | F5:12 .:4 |
  chorus: D6:3 D6:3 C6 Bb5:8 | C6:3 C6:3 Bb5 A5:8 | Bb5:3 Bb5:3 A5 G5:4 D6:4 | A5:12 .:4 |
    D6:3 D6:3 C6 Bb5:8 | Db6:3 Db6:3 C6 Bb5:8 | A5:3 C6:3 F6 C6:4 A5:4 | G5:12 .:4 |
  major: C4+E4:3 E4+G4:3 E4+G4:4 C4+E4:3 E4+G4:3
  minor: C4+Eb4:3 Eb4+G4:3 Eb4+G4:4 C4+Eb4:3 Eb4+G4:3
  verse_chords: $major^5 $minor^-3 $major^-2 $major $major^5 $minor^-3 $major $major^5
  chorus_chords: $major^-2 $major^5 $minor^-5 $minor^2 $major^-2 $minor^-2 $major^5 $major
  step: C3:6 G2 G2:6 C3
  verse_bass: $step^-7 $step^-3 $step^-2 $step $step^-7 $step^-3 $step $step^-7
  chorus_bass: $step^-2 $step^-7 $step^-5 $step^2 $step^-2*2 $step^-7 $step
tracks:
  - {fm: 1, fm_ratio: 5, fm_decay: 0.06, sustain: 0.4, release: 0.35, echo: 0.45, length: 2, pan: -0.2, gain: 0.17, notes: $verse*2 $chorus}
  - {wave: triangle, attack: 0.03, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, length: 2, pan: -0.8, gain: 0.12, notes: .:128 $verse^-12 $chorus^-12}
  - {fm: 1, fm_ratio: 1, fm_decay: 0.2, sustain: 0.4, release: 0.15, length: 2, pan: 0.8, gain: 0.12, notes: $verse_chords*2 $chorus_chords}
  - {wave: triangle, gate: 0.6, length: 2, gain: 0.2, notes: $verse_bass*2 $chorus_bass}
  - {drop: 28, drop_time: 0.02, sustain: 0, decay: 0.2, gain: 0.17, notes: A1:8}
  - {wave: noise, filter: bandpass, cutoff: 2200, sustain: 0, decay: 0.07, gain: 0.3, notes: x:3 x:3 x:4 x:3 x:3}
  - {wave: noise, filter: bandpass, cutoff: 6000, sustain: 0, decay: 0.07, attack: 0.015, pan: -0.8, gain: 0.1, notes: x x?}
