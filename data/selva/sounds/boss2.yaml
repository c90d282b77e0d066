# The second machine clanks along in F minor and five-four, and the flute defies it.
group: music
loop: true
volume: 0.75
tempo: 152
bar: 20
echo_steps: 4
patterns:
  hook: F5 F5 . C5 C5 . F5 . Ab5 . | Gb5 Gb5 . Db5 Db5 . Bb4:4 Db5:4 |
  verse: $hook F5 F5 . C5 C5 . Ab4 Bb4 B4 C5 | E5:6 C5:6 G4:4 .:4 |
    $hook Bb5 Bb5 . F5 F5 . Db5 C5 Bb4 Db5 | C5:6 E5:6 G5:4 .:4 |
  chorus: F5:6 Ab5:6 Db6:8 | Bb5:6 G5:6 Eb5:8 | Eb5:6 Ab5:6 C6:4 Bb5:4 | Ab5:12 F5:8 |
    F5:6 Bb5:6 Db6:8 | C6:6 Ab5:6 F5:8 | Gb5:6 Bb5:6 Db6:4 Bb5:4 | C6:12 .:8 |
  major: . E4+G4 E4+G4 . E4+G4 E4+G4 . E4+G4 . E4+G4
  minor: . Eb4+G4 Eb4+G4 . Eb4+G4 Eb4+G4 . Eb4+G4 . Eb4+G4
  verse_chords: $minor^5 $major^6 $minor^5 $major $minor^5 $major^6 $minor^-2 $major
  chorus_chords: $major^1 $major^3 $major^-4 $minor^5 $minor^-2 $minor^5 $major^6 $major
  step: C2:4 C3 C2:4 C3 C2 C3 G2 C3
  verse_bass: $step^5 $step^6 $step^5 $step $step^5 $step^6 $step^-2 $step
  chorus_bass: $step^1 $step^3 $step^-4 $step^5 $step^-2 $step^5 $step^6 $step
tracks:
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.6, release: 0.15, echo: 0.45, length: 2, pan: -0.2, gain: 0.2, notes: $verse*2 $chorus^-12}
  - {fm: 0.5, fm_decay: 5, attack: 0.03, drop: -0.7, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, length: 2, pan: 0.2, gain: 0.12, notes: .:160 $verse $chorus}
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.6, release: 0.15, length: 2, pan: 0.8, gain: 0.1, notes: $verse_chords*2 $chorus_chords}
  - {wave: saw, filter: lowpass, cutoff: 420, sweep: 2, sweep_time: 0.06, gate: 0.6, length: 2, gain: 0.15, notes: $verse_bass*2 $chorus_bass}
  - {drop: 28, drop_time: 0.02, sustain: 0, decay: 0.2, gain: 0.17, notes: A1:6 A1:6 A1:4 A1:4}
  - {drop: 4, drop_time: 0.02, fm: 1, fm_ratio: 1.6, fm_decay: 0.03, sustain: 0, decay: 0.2, pan: -0.8, gain: 0.2, notes: F3:2 C4:2 G3 G3 F3:2 C4:2}
  - {fm: 3, fm_ratio: 1.41, fm_decay: 0.2, sustain: 0, decay: 0.2, pan: 0.8, gain: 0.1, notes: .:4 C5:6 C5:2 F5!:4 F5!:4}
