# The credits: the main theme's chorus, slow and warm, in C.
group: music
loop: true
volume: 0.95
tempo: 92
swing: 0.15
patterns:
  chorus: D5 G5 A5 B5:4 G5 B5 D6 | D6:3 A5:3 F#5 A5:6 . | E5 G5 A5 B5:4 G5 B5 E6 |
    E6:3 C6:3 G5 C6:6 . | D6:3 B5:3 G5 B5:4 C6 B5 | A5:3 F#5:3 D5 F#5:4 G5 A5 |
    G5:3 E5:3 G5 C6:4 B5 A5 | A5:12 .:4 |
  verse: .:4 A4 C5 E5:6 C5 | D5:3 B4:3 G4 B4:8 | .:4 F4 A4 C5:4 D5 F5 | E5:12 .:4 |
    .:4 A4 C5 A5:6 G5 | G5:3 E5:3 D5 E5:8 | F5:4 E5 D5 A4:4 C5:4 | D5:12 .:4 |
  bridge: C5:6 Eb5 Ab5:6 G5 | F5:6 D5 Bb4:8 | Ab4:4 C5:4 F5:4 Eb5 C5 | D5:8 B4:4 .:4 |
  chords: G3+C4+E4 G3+B3+D4 G3+C4+E4 A3+C4+F4 G3+C4+E4 G3+B3+D4 A3+C4+F4 G3+B3+D4 A3+C4+E4
    G3+B3+D4 A3+C4+F4 G3+C4+E4 A3+C4+E4 G3+B3+D4 A3+C4+F4 G3+B3+D4 Ab3+C4+Eb4 F3+Bb3+D4
    F3+Ab3+C4 G3+B3+D4
  arp: . D4 A4 D5 . A4 D4 A4
  ripple: $arp^-2 $arp^-7 $arp^-5 $arp^3 $arp^-2 $arp^-7 $arp^3 $arp^-7 $arp^3 $arp^2 $arp
    $arp^-2 $arp^3 $arp^2 $arp $arp^-7 $arp^-6 $arp^-4 $arp^3 $arp^-7
  walk: E2:6 E2:2 B2:4 E3:2 B2?:2
  bass: $walk^-4 $walk^3 $walk^5 $walk^1 $walk^-4 $walk^3 $walk^1 $walk^3 $walk^1 $walk
    $walk^-2 $walk^-4 $walk^1 $walk $walk^-2 $walk^3 $walk^4 $walk^6 $walk^1 $walk^3
  kick: A1:6 A1:2 A1:6 A1?:2
  snare: .:4 x:8 x:4
  fill: .:4 x:6 x?:2 x:2 x? x
tracks:
  - {wave: triangle, attack: 0.02, release: 0.15, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, length: 2, pan: -0.2, gain: 0.16, notes: $chorus^-7 $verse $bridge}
  - {fm: 1, fm_ratio: 5, fm_decay: 0.06, sustain: 0.4, release: 0.5, echo: 0.35, pan: -0.8, length: 2, gain: 0.063, notes: .:128 $verse^12 $bridge^12}
  - {fm: 1.4, fm_ratio: 1, fm_decay: 0.6, decay: 2, sustain: 0.3, release: 0.2, tremolo: 0.3, tremolo_rate: 3.067, pan: 0.8, length: 16, gain: 0.088, notes: $chords}
  - {wave: pulse, duty: 0.25, filter: lowpass, cutoff: 1000, sustain: 0, decay: 0.3, echo: 0.4, pan: 0.7, length: 2, gain: 0.039, notes: $ripple}
  - {wave: saw, filter: lowpass, cutoff: 260, sweep: 1.5, gain: 0.18, notes: $bass}
  - {drop: 28, drop_time: 0.02, sustain: 0, decay: 0.2, gate: 0.3, gain: 0.18, notes: $kick}
  - {wave: noise, filter: bandpass, cutoff: 2200, sustain: 0, decay: 0.18, gate: 0.3, gain: 0.32, notes: $snare*3 $fill}
  - {wave: noise, filter: highpass, cutoff: 7000, sustain: 0, decay: 0.05, gate: 0.3, pan: 0.7, gain: 0.05, notes: x?:2 x x?}
