# The lobby: mellow night-time synthwave in D minor.
group: music
loop: true
volume: 0.98
tempo: 92
patterns:
  call: A4:4 D5 E5 F5:6 E5 |
  verse: $call D5:6 F5 A5:8 | A5:4 G5 F5 C5:6 D5 | E5:12 .:4 | $call D5:6 F5 A5:6 C6 |
    Bb5:6 A5 G5:4 F5:4 | E5:12 .:4 |
  chorus: . F5 F5 G5 A5:4 F5:4 | G5:6 E5 C5:8 | . E5 E5 F5 G5:4 E5:4 | F5:6 E5 D5:8 |
    . D5 D5 F5 Bb5:4 A5:4 | G5:6 A5 C6:4 G5:4 | A5:12 G5 F5 | E5:8 C#5:4 .:4 |
  bridge: D6:3 A5:3 F5 A5:8 | C6:3 G5:3 E5 G5:8 | Bb5:3 F5:3 D5 F5:4 G5:4 | E5:6 A5 C#5:8 |
  chords: A3+C4+F4 A3+D4+F4 A3+C4+F4 G3+C4+E4 A3+C4+F4 A3+D4+F4 Bb3+D4+F4 G3+C4+E4 A3+D4+F4
    G3+C4+E4*2 A3+C4+F4 Bb3+D4+F4 G3+C4+E4 A3+C4+F4 G3+C#4+E4 A3+D4+F4 G3+C4+E4 Bb3+D4+F4
    G3+C#4+E4
  arp: D4 A4 D5 A4 D4 D5 A4 D5
  ripple: $arp $arp^-4 $arp^3 $arp^-2 $arp $arp^-4 $arp^-7 $arp^-5 $arp^-4 $arp^-2 $arp^-5 $arp
    $arp^-7 $arp^-2 $arp^3 $arp^-5 $arp^-4 $arp^-5 $arp^-7 $arp^-5
  pulse: D2! D2 D2 D3 D2! D2 A2 D3
  bass: $pulse $pulse^-4 $pulse^3 $pulse^-2 $pulse $pulse^-4 $pulse^-7 $pulse^-5 $pulse^-4
    $pulse^-2 $pulse^-5 $pulse $pulse^-7 $pulse^-2 $pulse^3 $pulse^-5 $pulse^-4 $pulse^-5
    $pulse^-7 $pulse^-5
  kick: A1:8 A1:6 A1?:2
  snare: .:4 x:8 x:4
  fill: .:4 x:6 x?:2 x:2 x? x
tracks:
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 1500, attack: 0.03, release: 0.15, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, length: 2, pan: -0.2, gain: 0.16, notes: $verse $chorus .:64}
  - {fm: 1.2, fm_ratio: 3.5, fm_decay: 0.1, sustain: 0.4, release: 0.7, echo: 0.35, pan: -0.3, length: 2, gain: 0.11, notes: .:56 G5 C6 E6:4 .:56 C6 A5 G5 E5 .:128 $bridge}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 900, attack: 0.4, sustain: 1, release: 0.3, pan: 0.7, length: 16, gain: 0.05, notes: $chords}
  - {wave: pulse, duty: 0.25, filter: lowpass, cutoff: 900, sweep: 1.5, sustain: 0, decay: 0.25, echo: 0.5, pan: -0.8, length: 2, gain: 0.071, notes: $ripple}
  - {wave: saw, filter: lowpass, cutoff: 260, sweep: 1.5, gate: 0.8, length: 2, gain: 0.14, notes: $bass}
  - {drop: 28, drop_time: 0.02, sustain: 0, decay: 0.2, gate: 0.3, gain: 0.21, notes: $kick*16 A1:16*3 A1:8 A1:4*2}
  - {wave: noise, filter: bandpass, cutoff: 2200, sustain: 0, decay: 0.18, gate: 0.3, echo: 0.3, gain: 0.41, notes: $snare*7 $fill $snare*7 $fill .:48 $fill}
  - {wave: noise, filter: highpass, cutoff: 7000, sustain: 0, decay: 0.05, gate: 0.3, pan: 0.7, gain: 0.06, notes: x?:2 x:2 x?:2 x x?}
