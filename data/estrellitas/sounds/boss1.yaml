# The first cloud sobs through a waltz in D minor, and almost smiles in the chorus.
group: music
loop: true
volume: 0.9
tempo: 116
bar: 12
echo_steps: 4
patterns:
  verse: A4:4 F5:6 E5 | E5:4 D5:8 | Bb4:4 G5:6 F5 | C5:4 Bb4:8 | C#5:4 E5:4 G5:4 | F5:6 E5 D5:4 |
    Bb4:4 A4:4 G4:4 | A4:8 .:4 |
  chorus: D5 E5 F5:4 Bb5:4 | G5:8 C5:4 | C5 D5 F5:4 A5:4 | F5:8 D5:4 | Bb4 D5 G5:6 F5 |
    Eb5:4 Bb4:4 G4:4 | A4:4 C#5:4 E5:4 | D5:4 C#5:8 |
  major: .:4 C4+E4:4 E4+G4:4
  minor: .:4 C4+Eb4:4 Eb4+G4:4
  verse_chords: $minor^2*2 $minor^-5*2 $major^-3 $minor^2 $minor^-5 $major^-3
  chorus_chords: $major^-2 $major $major^5 $major^-2 $minor^-5 $major^3 $major^-3*2
  step: C3:12
  verse_bass: $step^2*2 $step^-5*2 $step^-3 $step^2 $step^-5 $step^-3
  chorus_bass: $step^-2 $step $step^-7 $step^-2 $step^-5 $step^3 $step^-3*2
tracks:
  - {wave: triangle, attack: 0.03, drop: 1, drop_time: 0.06, vibrato: 0.4, vibrato_delay: 0.2, echo: 0.45, length: 2, pan: -0.2, gain: 0.17, notes: $verse*2 $chorus}
  - {fm: 1, fm_ratio: 5, fm_decay: 0.06, sustain: 0.4, release: 0.35, echo: 0.45, length: 2, pan: -0.8, gain: 0.08, notes: .:96 $verse^12 $chorus^12}
  - {fm: 1, fm_ratio: 1, fm_decay: 0.2, sustain: 0.4, release: 0.15, length: 2, pan: 0.8, gain: 0.12, notes: $verse_chords*2 $chorus_chords}
  - {wave: triangle, gate: 0.6, length: 2, gain: 0.2, notes: $verse_bass*2 $chorus_bass}
  - {drop: 28, drop_time: 0.02, sustain: 0, decay: 0.2, gain: 0.17, notes: A1?:12}
  - {wave: noise, filter: bandpass, cutoff: 6000, sustain: 0, decay: 0.07, attack: 0.015, pan: -0.8, gain: 0.1, notes: .:4 x:4 x?:4}
