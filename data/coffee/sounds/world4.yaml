# World 4, the factory at night: C minor funk, twice, a long lament, then the machines alone.
group: music
loop: true
volume: 0.92
tempo: 114
swing: 0.08
patterns:
  hook: G4 . C5 . Eb5 C5 . F#5 G5:2 . F5 . Eb5 C5:2 |
  cog: $hook .:2 Bb4 C5 . Eb5:2 . C5:2 .:6 |
  verse: $cog $hook .:2 Bb5:2 G5 . F5 F#5 G5:4 .:4 | $cog^5 Gb5:2 . Eb5 . C5 Eb5:2 Gb5:2 . Ab5:3
    .:2 | G5 . G5 . F5 D5 . B4:3 . G4 Bb4:2 B4:2 |
  lament: C6:6 Bb5:2 G5:6 Eb5:2 | F5:3 G5:3 D5:10 | Ab5:6 G5:2 Eb5:6 C5:2 | D5:3 Eb5:3 G4:10 |
    C6:6 Bb5:2 G5:6 Eb6:2 | D6:3 Bb5:3 F5:10 | F5:3 Ab5:3 Db6:4 C6:2 Ab5:2 F5:2 | G5:3 B5:3 D6:4
    .:6 |
  minor: .:2 Bb3+Eb4+G4 .:3 Bb3+Eb4+G4? .:4 Bb3+Eb4+G4 .:2 Bb3+Eb4+G4:2
  seventh: .:2 Bb3+E4+G4 .:3 Bb3+E4+G4? .:4 Bb3+E4+G4 .:2 Bb3+E4+G4:2
  stabs: $minor*4 $minor^5*2 $seventh^-4 $seventh^-5
  chords: C4+Eb4+G4 Bb3+D4+F4 Ab3+C4+Eb4 Bb3+Eb4+G4 C4+Eb4+G4 Bb3+D4+F4 Ab3+Db4+F4 B3+F4+G4
  belt: C5 C4? G4? C5 C4? G4? Bb4 C4?
  groove: C2!:2 . C3? . C2 Eb2:2 . F2 F#2 G2 . Bb1:2 B1 |
  piston: C2!:2 . C2 C3 . C2:2 . C2? C3 . G2:2 C3 C2? |
  verse_bass: $groove*4 $groove^5*2 $piston^-4 $piston^-5
  lament_bass: $piston^-4 $piston^-5 $piston^5 $piston $piston^-4 $piston^-2 $piston^1
    $piston^-5
  kick: A1:3 A1?:3 A1:4 A1:3 A1?:3
  snare: .:4 x:3 x?:2 x?:3 x:4
  fill: .:4 x:3 x?:2 x x x? x:2 x x
  anvil: .:2 F#5?:5 C5:7 F#5:2 | .:10 C5? C5:3 F#5:2 |
tracks:
  - {wave: pulse, duty: 0.2, filter: lowpass, cutoff: 1500, resonance: 0.6, sweep: 1.6, sweep_time: 0.07, gate: 0.75, echo: 0.4, pan: 0.3, gain: 0.13, notes: $verse*2 .:192}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 2000, drop: -2, drop_time: 0.05, sustain: 0.8, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, pan: -0.3, gain: 0.12, notes: .:256 $lament .:64}
  - {wave: saw, filter: bandpass, cutoff: 1500, resonance: 0.6, sweep: -1.5, sweep_time: 0.04, gate: 0.7, pan: -0.85, gain: 0.16, notes: $stabs*2 .:160 $minor*2}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1100, sustain: 1, tremolo: 0.8, tremolo_rate: 7.6, pan: 0.8, length: 16, gain: 0.07, notes: .:256 $chords .:64}
  - {wave: pulse, filter: lowpass, cutoff: 2000, sustain: 0, decay: 0.1, echo: 0.35, pan: 0.8, gain: 0.081, notes: .:128 $belt*8 $belt^5*4 .:160 $belt*8}
  - {wave: saw, filter: lowpass, cutoff: 340, resonance: 0.6, sweep: 2.6, sweep_time: 0.06, gate: 0.8, gain: 0.16, notes: $verse_bass*2 $lament_bass $groove*4}
  - {drop: 28, drop_time: 0.02, sustain: 0, decay: 0.2, gate: 0.6, gain: 0.23, notes: $kick}
  - {wave: noise, filter: bandpass, cutoff: 2200, sustain: 0, decay: 0.18, gate: 0.5, pan: 0.15, gain: 0.56, notes: $snare*3 $fill}
  - {fm: 3, fm_ratio: 1.41, fm_decay: 0.06, sustain: 0, decay: 0.13, pan: 0.8, gain: 0.11, notes: $anvil}
  - {wave: noise, filter: highpass, cutoff: 7000, sustain: 0, decay: 0.05, gate: 0.3, pan: 0.7, gain: 0.07, notes: x x? x? x? x x? x! x?}
