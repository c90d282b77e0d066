# Stages 6 to 10, in G minor: faster, with a bridge that keeps rising.
group: music
loop: true
volume: 0.94
tempo: 172
patterns:
  hook: G5 . D5 G5 Bb5:3 A5:3 G5 | D6:3 Bb5:3 G5 D5:4 F5 F#5 |
  verse: $hook G5 . Eb5 G5 Bb5:3 C6:3 Bb5 | A5:3 F5:3 C5 F5:4 .:4 |
    $hook Ab5 . Eb5 Ab5 C6:3 Bb5:3 Ab5 | F#5:3 A5:3 D6 A5:4 .:4 |
  chorus: Eb6:6 D6 C6:4 G5:4 | Bb5:6 A5 G5:4 D5:4 | Eb5 G5 C6 D6 Eb6:4 D6 C6 | D6:12 .:4 |
    Eb6:3 Bb5:3 G5 Bb5:4 C6 D6 | C6:3 A5:3 F5 A5:4 Bb5 C6 | D6:3 D6:3 C6 A5:3 A5:3 G5 |
    F#5:12 .:4 |
  rise: G4 Bb4 D5 G5:4 D5 Bb4 D5 |
  riff: $rise G5:3 D5:3 G5 .:8 |
  bridge: $riff $riff^2 $riff^3 $rise^5 F#5 D5 F#5 A5 D6:8 |
  verse_chords: Bb3+D4+G4*2 Bb3+Eb4+G4 A3+C4+F4 Bb3+D4+G4*2 C4+Eb4+Ab4 A3+D4+F#4
  chorus_chords: G3+C4+Eb4 G3+Bb3+D4 G3+C4+Eb4 G3+Bb3+D4 G3+Bb3+Eb4 A3+C4+F4 A3+C4+F#4 A3+D4+F#4
  bridge_chords: Bb3+D4+G4*2 A3+C4+E4*2 Bb3+C#4+F4*2 G3+C4+Eb4 F#3+A3+D4
  major: E4 B4 E5 G#4 B4 E5 B4 G#4
  minor: E4 B4 E5 G4 B4 E5 B4 G4
  ripple: $minor^-4*2 $minor^3*2 $minor^-4*2 $minor^3*2 $major^-1*2 $major^1*2 $major^-2*4
  drive: G2! G2 G2:2 G1:2 G2 G2 G2!:2 G1:2 D2:2 G2:2
  verse_bass: $drive*2 $drive^-4 $drive^-2 $drive*2 $drive^1 $drive^-5
  chorus_bass: $drive^5 $drive $drive^5 $drive $drive^-4 $drive^-2 $drive^-5*2
  bridge_bass: $drive*2 $drive^2*2 $drive^3*2 $drive^5 $drive^-5
  kick: A1:6 A1:2 A1:6 A1?:2
  snare: .:4 x:8 x:4
  fill: .:4 x:3 x? x x .:6
  toms: .:122 D3 D3 A2 A2 E2:2
tracks:
  - {wave: pulse, duty: 0.25, filter: lowpass, cutoff: 3000, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, length: 2, pan: 0.2, gain: 0.13, notes: $verse*2 $chorus .:128 $chorus}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1800, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, pan: 0.5, length: 2, gain: 0.08, notes: .:128 $verse^-12 .:128 $bridge $chorus^-12}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1300, sustain: 1, tremolo: 0.7, tremolo_rate: 11.467, pan: -0.8, length: 16, gain: 0.048, notes: $verse_chords*2 $chorus_chords $bridge_chords $chorus_chords}
  - {wave: pulse, filter: lowpass, cutoff: 2000, sustain: 0, decay: 0.1, echo: 0.35, pan: 0.8, gain: 0.071, notes: .:256 $ripple .:128 $ripple}
  - {wave: saw, filter: lowpass, cutoff: 420, sweep: 2, sweep_time: 0.06, gate: 0.8, gain: 0.12, notes: $verse_bass*2 $chorus_bass $bridge_bass $chorus_bass}
  - {drop: 28, drop_time: 0.02, sustain: 0, decay: 0.2, gate: 0.3, gain: 0.18, notes: A1:4}
  - {wave: noise, filter: bandpass, cutoff: 2200, sustain: 0, decay: 0.18, gate: 0.3, gain: 0.51, notes: $snare*7 $fill}
  - {drop: 9, drop_time: 0.06, sustain: 0, decay: 0.25, pan: 0.8, gain: 0.166, notes: $toms}
  - {wave: noise, filter: highpass, cutoff: 7000, sustain: 0, decay: 0.05, gate: 0.3, pan: 0.7, gain: 0.06, notes: x?:2 x x?}
  - {wave: noise, filter: bandpass, cutoff: 6500, sustain: 0, decay: 1.4, gate: 2, pan: -0.7, gain: 0.09, notes: x:4 .:124}
