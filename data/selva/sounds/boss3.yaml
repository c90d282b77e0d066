# The last machine prowls by night in C sharp minor, to a slow heartbeat.
group: music
loop: true
volume: 0.95
tempo: 88
patterns:
  hook: C#5:6 E5 D#5 C#5 G#5:4 | C5:4 E5:4 A5 G#5 E5:4 |
  verse: $hook C#5:6 E5 G#5 C#6 C6:4 | B5:4 G5:4 E5:4 .:4 | $hook D5:6 F#5 A5 G#5 F#5:4 |
    D#5:4 C5:4 G#4:4 .:4 |
  chorus: A5:10 G#5 F#5:4 | G#5:6 E5 C#5:8 | A5:10 B5 C6:4 | B5:6 G#5 E5:8 | C#6:10 B5 A5:4 |
    A5:6 F#5 D5:8 | D#5:4 G5:4 A#5:4 A5:4 | G#5:12 .:4 |
  major: C4+E4 G4 C4 G4 C4+E4 G4 C4 G4
  minor: C4+Eb4 G4 C4 G4 C4+Eb4 G4 C4 G4
  verse_chords: $minor^1 $minor^-3 $minor^1 $minor^4 $minor^1 $minor^-3 $major^2 $major^-4
  chorus_chords: $minor^6 $minor^1 $minor^-3 $major^4 $minor^6 $major^2 $major^3 $major^-4
  step: C2:6 C2 C2:6 C2
  verse_bass: $step^1 $step^-3 $step^1 $step^4 $step^1 $step^-3 $step^2 $step^-4
  chorus_bass: $step^6 $step^1 $step^-3 $step^4 $step^6 $step^2 $step^3 $step^-4
tracks:
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.6, release: 0.15, echo: 0.45, length: 2, pan: -0.2, gain: 0.2, notes: $verse*2 $chorus^-12}
  - {fm: 0.5, fm_decay: 5, attack: 0.03, drop: -0.7, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, length: 2, pan: 0.2, gain: 0.12, notes: .:128 $verse $chorus}
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.6, release: 0.15, length: 2, pan: 0.8, gain: 0.1, notes: $verse_chords*2 $chorus_chords}
  - {wave: saw, filter: lowpass, cutoff: 420, sweep: 2, sweep_time: 0.06, gate: 0.6, length: 2, gain: 0.15, notes: $verse_bass*2 $chorus_bass}
  - {drop: 28, drop_time: 0.02, sustain: 0, decay: 0.2, gain: 0.17, notes: A1 A1?:7}
  - {drop: 4, drop_time: 0.02, fm: 1, fm_ratio: 1.6, fm_decay: 0.03, sustain: 0, decay: 0.2, pan: -0.8, gain: 0.2, notes: .:4 F3:7 G3? F3:2 F3:2}
  - {fm: 3, fm_ratio: 1.41, fm_decay: 0.2, sustain: 0, decay: 0.2, pan: 0.8, gain: 0.1, notes: .:28 C#4:4}
  - {wave: noise, filter: bandpass, cutoff: 1800, sweep: -2, sweep_time: 0.6, attack: 1, release: 1, pan: -0.8, gain: 0.1, notes: x:16 .:80}
