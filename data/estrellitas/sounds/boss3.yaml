# The frosty cloud tiptoes through a sly tango in E minor.
group: music
loop: true
volume: 0.9
tempo: 104
patterns:
  hook: B5 . A#5:1 B5:3 G5 . E5 . | F#5:1 G5:1 F#5 E5 D#5 E5:4 .:4 |
  verse: $hook C6 . B5:1 C6:3 A5 . E5 . | D#5:1 E5:1 F#5 A5 C6 B5:4 .:4 |
    $hook C6 . B5:1 C6:3 G5 . E5 . | F#5 . D#5 . B4:4 .:4 |
  chorus: E5:6 A5 C6:6 B5 | B5:6 G5 E5:8 | F#5:6 A#5 C#6:6 C6 | B5:12 .:4 | C6:6 A5 F5:6 A5 |
    B5:6 G5 E5:8 | C#6 . A#5 . F#5 . E5 . | D#5:4 E5 F5 F#5:4 .:4 |
  major: E4+G4 . E4+G4 . E4+G4 . E4+G4 C5
  minor: Eb4+G4 . Eb4+G4 . Eb4+G4 . Eb4+G4 C5
  verse_chords: $minor^4*2 $minor^-3 $major^-1 $minor^4*2 $major $major^-1
  chorus_chords: $minor^-3 $minor^4 $major^6 $major^-1 $major^5 $minor^4 $major^6 $major^-1
  step: C3:6 G2 C3:4 G2:4
  verse_bass: $step^4*2 $step^-3 $step^-1 $step^4*2 $step $step^-1
  chorus_bass: $step^-3 $step^4 $step^-6 $step^-1 $step^-7 $step^4 $step^-6 $step^-1
tracks:
  - {fm: 1, fm_ratio: 3.5, fm_decay: 0.2, sustain: 0.4, release: 0.35, echo: 0.45, length: 2, pan: -0.2, gain: 0.17, notes: $verse*2 $chorus}
  - {wave: triangle, attack: 0.03, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, length: 2, pan: -0.8, gain: 0.12, notes: .:128 $verse^-12 $chorus^-12}
  - {fm: 1, fm_ratio: 1, fm_decay: 0.2, sustain: 0.4, release: 0.15, length: 2, pan: 0.8, gain: 0.12, notes: $verse_chords*2 $chorus_chords}
  - {wave: triangle, gate: 0.6, length: 2, gain: 0.2, notes: $verse_bass*2 $chorus_bass}
  - {drop: 28, drop_time: 0.02, sustain: 0, decay: 0.2, gain: 0.17, notes: A1:8}
  - {wave: noise, filter: bandpass, cutoff: 2200, sustain: 0, decay: 0.07, gain: 0.3, notes: .:6 x?:2 x:4 x:4}
  - {wave: noise, filter: bandpass, cutoff: 6000, sustain: 0, decay: 0.07, attack: 0.015, pan: -0.8, gain: 0.1, notes: x?:2 x x?}
