# The storm: a gallop through the rain in A minor, and the sun breaks through in C.
group: music
loop: true
volume: 0.83
tempo: 148
steps: 2
bar: 8
echo_steps: 3
patterns:
  verse: A5:2 E5 A5 . B5 C6:2 | B5:2 G5 D5 . G5 B5:2 | C6 B5 C6 E6:3 D6 C6 | D6:3 A5:3 .:2 |
    A5:2 E5 A5 . B5 C6:2 | D6:2 B5 G5 . B5 D6:2 | F6 E6 D6 C6:3 A5 C6 | D6:3 B5:3 .:2 |
  sun: E6:3 C6:3 G5:2 | A5:3 C6:3 F6:2 | E6:2 D6 C6 G5:2 C6:2 |
  chorus: $sun D6:6 .:2 | $sun A5 B5 C6 D6:3 .:2 |
    F6:3 D6:3 A5:2 | E6:3 C6:3 A5:2 | F5 A5 C6 A5 F6:2 C6:2 | D6:2 B5 G5 B5:2 D6:2 |
    E6:3 G6:3 E6:2 | F6:2 E6 D6 C6:2 A5:2 | B5:3 D6:3 B5:2 | G5 . G5 A5 B5:2 .:2 |
  major: C4 G4? E4? C5 G4? E4? C5 G4?
  am: A3 E4? C4? A4 E4? C4? A4 E4?
  rain: $am $major^-5 $major $major^2 $am $major^-5 $major^-7 $major^-5
  rain2: $major $major^-7 $major $major^-5 $major $major^-7 $major $major^2
    $am^5 $am $major^-7 $major^-5 $major $major^-7 $major^-5 $am^7
  run: C3:2 C3? C3 . C3? G3 C3?
  bass: $run^-3 $run^-5 $run $run^2 $run^-3 $run^-5 $run^-7 $run^-5
  bass2: $run $run^-7 $run $run^-5 $run $run^-7 $run $run^2
    $run^2 $run^-3 $run^-7 $run^-5 $run $run^-7 $run^-5 $run^-8
  snap: .:2 x:4 x:2
tracks:
  - {fm: 1, fm_ratio: 3, fm_decay: 0.08, sustain: 0.4, release: 0.25, echo: 0.4, pan: -0.2, gain: 0.17, notes: $verse*2 $chorus}
  - {wave: saw, filter: lowpass, cutoff: 1300, sweep: -1, sweep_time: 0.05, attack: 0.025, vibrato: 0.15, vibrato_delay: 0.2, echo: 0.35, transpose: -12, pan: -0.8, gain: 0.127, notes: .:64 $verse $chorus}
  - {fm: 1.6, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.3, release: 0.15, echo: 0.35, pan: 0.8, gain: 0.17, notes: $rain*2 $rain2}
  - {wave: triangle, gate: 0.75, gain: 0.22, notes: $bass*2 $bass2}
  - {drop: 28, drop_time: 0.02, sustain: 0, decay: 0.2, gate: 0.4, gain: 0.15, notes: C2:3 C2?:1 C2:4}
  - {drop: 7, drop_time: 0.04, sustain: 0, decay: 0.3, pan: 0.8, gain: 0.187, notes: .:30 D3 A2 .:28 G3 G3? D3 G2}
  - {wave: noise, filter: bandpass, cutoff: 2400, sustain: 0, decay: 0.09, gate: 0.3, gain: 0.3, notes: $snap}
  - {wave: noise, filter: bandpass, cutoff: 6000, sustain: 0, decay: 0.06, gate: 0.3, attack: 0.01, pan: -0.7, gain: 0.09, notes: x? x}
  - {wave: noise, filter: bandpass, cutoff: 1400, resonance: 0.7, sweep: -2, sweep_time: 0.7, attack: 1.2, release: 0.7, pan: 0.7, gain: 0.1, notes: .:52 x:9 .:3}
