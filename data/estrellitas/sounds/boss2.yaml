# The second cloud huffs and puffs through a jig in D, between gusts of wind.
group: music
loop: true
volume: 0.75
tempo: 120
steps: 6
bar: 12
echo_steps: 4
patterns:
  hook: D5 F#5 A5 D6:4 A5 | C6 G5 E5 C5:4 E5 |
  verse: $hook D5 F#5 A5 F#5 A5 D6 | E6:4 C#6 A5:4 . | $hook B5 D6 B5 G5 B5 G5 | F#5:4 D5 D5:4 . |
  call: F#6:6 D6 C#6 B5 | E6:6 C#6 B5 A5 |
  chorus: $call B5 G5 B5 D6 B5 D6 | A5:4 F#5 A5:6 | $call G5 C6 E6 G6:4 E6 | C#6:4 A5 E5:4 . |
  major: . E4+G4 E4+G4 . E4+G4 C5
  minor: . Eb4+G4 Eb4+G4 . Eb4+G4 C5
  verse_chords: $major^2 $major $major^2 $major^-3 $major^2 $major $major^-5 $major^2
  chorus_chords: $minor^-1 $major^-3 $major^-5 $major^2 $minor^-1 $major^-3 $major $major^-3
  step: C3:6 G2:4 G2
  verse_bass: $step^2 $step $step^2 $step^-3 $step^2 $step $step^-5 $step^2
  chorus_bass: $step^-1 $step^-3 $step^-5 $step^2 $step^-1 $step^-3 $step $step^-3
tracks:
  - {fm: 1, fm_ratio: 5, fm_decay: 0.06, sustain: 0.4, release: 0.35, echo: 0.45, length: 2, pan: -0.2, gain: 0.17, notes: $verse*2 $chorus*2}
  - {wave: triangle, attack: 0.03, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, length: 2, pan: -0.8, gain: 0.12, notes: .:96 $verse^-12 $chorus^-12*2}
  - {fm: 1, fm_ratio: 1, fm_decay: 0.2, sustain: 0.4, release: 0.15, length: 2, pan: 0.8, gain: 0.12, notes: $verse_chords*2 $chorus_chords*2}
  - {wave: triangle, gate: 0.6, length: 2, gain: 0.2, notes: $verse_bass*2 $chorus_bass*2}
  - {drop: 28, drop_time: 0.02, sustain: 0, decay: 0.2, gain: 0.17, notes: A1:6}
  - {wave: noise, filter: bandpass, cutoff: 2200, sustain: 0, decay: 0.07, gain: 0.3, notes: .:6 x:4 x?:2}
  - {wave: noise, filter: bandpass, cutoff: 6000, sustain: 0, decay: 0.07, attack: 0.015, pan: -0.8, gain: 0.1, notes: x:2 x?:2 x?:2}
  - {wave: noise, filter: bandpass, cutoff: 1800, sweep: -2, sweep_time: 0.6, attack: 1, release: 1, pan: -0.8, gain: 0.1, notes: x:16 .:80}
