# The endless run is a samba in G minor, with long notes on the flute for a breather.
group: music
loop: true
volume: 0.75
tempo: 128
swing: 0.1
patterns:
  hook: G5:3 G5:3 D5 F5 G5 . Bb5 | G5:3 E5:3 C5 E5:4 .:4 |
  verse: $hook G5:3 G5:3 D5 F5 D5 C5 Bb4 | A4:3 C5:3 F5 D5:4 .:4 | $hook F5:3 A5:3 C6 A5 F5 D5 F5 |
    G5:12 .:4 |
  call: Bb5:10 G5 F5 G5 | A5:10 F5 D5 F5 |
  chorus: $call Eb5:4 G5:4 C6:6 Bb5 | D6:12 .:4 | $call G5:4 E5:4 C6:6 G5 | A5:8 F#5:4 .:4 |
  major: C4+E4:3 E4+G4:3 E4+G4:4 C4+E4:3 E4+G4:3
  minor: C4+Eb4:3 Eb4+G4:3 Eb4+G4:4 C4+Eb4:3 Eb4+G4:3
  verse_chords: $minor^-5 $major $minor^-5 $minor^2 $minor^-5 $major $major^5 $minor^-5
  chorus_chords: $major^3 $minor^2 $minor $minor^-5 $major^3 $minor^2 $major $major^2
  step: C3:3 C3:1 G2:4 C3:3 C3:1 G2:4
  verse_bass: $step^-5 $step $step^-5 $step^2 $step^-5 $step $step^-7 $step^-5
  chorus_bass: $step^3 $step^2 $step $step^-5 $step^3 $step^2 $step $step^2
tracks:
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.6, release: 0.15, echo: 0.45, length: 2, pan: -0.2, gain: 0.2, notes: $verse*2 $chorus^-12}
  - {fm: 0.5, fm_decay: 5, attack: 0.03, drop: -0.7, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, length: 2, pan: 0.2, gain: 0.12, notes: .:128 $verse $chorus}
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.6, release: 0.15, length: 2, pan: 0.8, gain: 0.1, notes: $verse_chords*2 $chorus_chords}
  - {fm: 1, fm_ratio: 1, fm_decay: 0.2, sustain: 0.4, length: 2, gain: 0.15, notes: $verse_bass*2 $chorus_bass}
  - {drop: 28, drop_time: 0.02, sustain: 0, decay: 0.2, gain: 0.17, notes: A1?:4 A1:4}
  - {drop: 4, drop_time: 0.02, fm: 1, fm_ratio: 1.6, fm_decay: 0.03, sustain: 0, decay: 0.2, pan: -0.8, gain: 0.2, notes: C4:2 C4:2 G3 C4:2 C4:2 C4:2 G3 F3:2 F3:2}
  - {wave: noise, filter: bandpass, cutoff: 6000, sustain: 0, decay: 0.07, attack: 0.015, pan: -0.8, gain: 0.1, notes: x x?}
