# The last boss, in F minor: the Baron marches in on brass, twice, then gloats at the organ, twice.
group: music
loop: true
volume: 0.95
tempo: 138
patterns:
  hook: F4:6 C5 B4:3 C5:1 Ab4:4 |
  march: $hook F5:6 E5 F5:3 C5:1 Ab4:4 | Db5:6 F5 Ab5:3 G5:1 F5:4 | E5:4 Db5 C5 G4:8 | $hook
    Gb4:6 Db5 C5:3 Db5:1 Bb5:4 | Ab5:4 F5:3 D5:1 B4:4 D5 F5 | E5:4 G5:4 C5:4 .:4 |
  gloat: Db6 C6:1 Db6:1 Bb5 F5 Db6:4 C6 Bb5 | G5:6 Bb5 Eb6:8 | C6 B5:1 C6:1 Ab5 Eb5 C6:4 Bb5
    Ab5 | F5:6 Ab5 Db6:8 | Bb5 A5:1 Bb5:1 Gb5 Db5 Bb5:4 Db6:4 | F6:6 Db6 Bb5:4 G5:4 | E6 . Eb6 .
    D6 . Db6 . | C6:8 Bb5 G5 E5 C5 |
  under: F4:8 Bb4:8 | Bb4:6 G4 Eb4:8 | Eb4:8 Ab4:8 | Ab4:6 F4 Db4:8 | Db4:8 Gb4:8 | F4:8 Bb4:4
    Db5:4 | C5 . B4 . Bb4 . G4 . | E4:8 G4:4 E4:4 |
  march_chords: F3+Ab3+C4*2 F3+Ab3+Db4 G3+C4+E4 F3+Ab3+C4 Gb3+Bb3+Db4 F3+B3+D4 G3+C4+E4
  gloat_chords: F3+Bb3+Db4 G3+Bb3+Eb4 Ab3+C4+Eb4 F3+Ab3+Db4 Gb3+Bb3+Db4 F3+Bb3+Db4 Bb3+C4+E4
    G3+C4+E4
  major: C5 G4 E4 G4 C4 G4 E4 G4
  minor: C5 G4 Eb4 G4 C4 G4 Eb4 G4
  tense: C5 F#4 Eb4 F#4 C4 F#4 Eb4 F#4
  march_runs: $minor^5*4 $major^1*2 $major*2 $minor^5*2 $major^6*2 $tense^-1*2 $major*2
  gloat_runs: $minor^-2*2 $major^3*2 $major^-4*2 $major^1*2 $major^6*2 $minor^-2*2 $major*4
  tread: C2!:4 C2:2 C2 C2 C2!:4 C3:2 C2:2
  rush: C2!:2 C3:2 C2:2 C3 C2
  march_bass: $tread^5*2 $tread^1 $tread $tread^5 $tread^6 $tread^-1 $tread
  gloat_bass: $rush^-2*2 $rush^3*2 $rush^-4*2 $rush^1*2 $rush^6*2 $rush^-2*2 $rush*4
  drums: F2!:8 C2:4 C2?:2 C2:2 | F2:16 | Db2!:8 Ab2:4 Db2:4 | C2!:8 G2? G2? G2 G2 C2:2*2 | F2!:8
    C2:4 C2?:2 C2:2 | Gb2!:8 Db2:8 | B1!:8 F2:4 F2:4 | C2!:8 C2?*4 C2*4 |
  parade: .:4 x:2 x? x? x?:4 x:2 x? x?
  snare: .:4 x:8 x:4
  fill: .:4 x:4 x?*4 x*4
tracks:
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 2200, sweep: -1.5, sweep_time: 0.05, attack: 0.015, sustain: 0.85, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, length: 2, pan: 0.2, gain: 0.1, notes: $march*2 .:128 $under}
  - {wave: pulse, detune: 12, filter: lowpass, cutoff: 3200, attack: 0.01, sustain: 1, echo: 0.45, pan: 0.3, length: 2, gain: 0.047, notes: .:128 $march^12 $gloat*2}
  - {wave: saw, detune: 12.05, filter: lowpass, cutoff: 1600, attack: 0.05, sustain: 1, release: 0.15, pan: -0.8, length: 16, gain: 0.034, notes: $march_chords*2 $gloat_chords*2}
  - {wave: pulse, filter: lowpass, cutoff: 2000, sustain: 0, decay: 0.16, echo: 0.35, pan: 0.8, gain: 0.048, notes: .:128 $march_runs $gloat_runs*2}
  - {wave: saw, filter: lowpass, cutoff: 420, sweep: 2, sweep_time: 0.06, gate: 0.8, gain: 0.12, notes: $march_bass*2 $gloat_bass*2}
  - {drop: 4, fm: 1.2, fm_ratio: 1.5, fm_decay: 0.08, sustain: 0, decay: 0.6, release: 0.15, pan: 0.5, gain: 0.11, notes: $drums*2 .:256}
  - {drop: 28, drop_time: 0.02, sustain: 0, decay: 0.2, gate: 0.6, gain: 0.16, notes: A1?:8*32 A1:4*64}
  - {wave: noise, filter: bandpass, cutoff: 2200, sustain: 0, decay: 0.18, gate: 0.5, gain: 0.4, notes: $parade*7 $fill $parade*7 $fill $snare*7 $fill $snare*7 $fill}
  - {wave: noise, filter: highpass, cutoff: 7000, sustain: 0, decay: 0.05, gate: 0.3, pan: 0.7, gain: 0.045, notes: x?:2 x x?}
  - {wave: noise, filter: bandpass, cutoff: 6500, sustain: 0, decay: 1.4, gate: 2, pan: -0.7, gain: 0.099, notes: x:4 .:60}
