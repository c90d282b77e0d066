# The seaside: a steel drum lilts in six-eight, over a ukulele and the surf.
group: music
loop: true
volume: 0.81
tempo: 84
steps: 3
bar: 6
echo_steps: 3
patterns:
  verse: G5:2 E5 G5:2 A5 | C6:3 A5:3 | G5:2 E5 C5 D5 E5 | D5:5 . |
    G5:2 E5 G5:2 C6 | D6:2 C6 A5:3 | B5 A5 G5 D5:2 E5 | C5:5 . |
  chorus: E6:3 C6:2 A5 | B5:2 G5 E5:3 | F5 A5 C6 D6:2 C6 | G5:5 . |
    F5:2 A5 D6:3 | E6 D6 C6 E5:3 | F#5:2 A5 C6 B5 A5 | B5:3 D5 E5 F5 |
  breeze: E4:6 | F4:3 A4:3 | G4:6 | B4:3 G4:3 | C5:6 | A4:3 F4:3 | G4:3 F4:3 | E4:5 . |
  gulls: .:21 B6 G6 D6 .:21 G6 E6 C6
  c: . G3+C4+E4? G3+C4+E4
  f: . A3+C4+F4? A3+C4+F4
  am: . A3+C4+E4? A3+C4+E4
  strum: $c*2 $f*2 $c*2 $f^2*2 $c*2 $f*2 $f^2*2 $c*2
  strum2: $am*2 $am^7*2 $f*2 $c*2 $am^5*2 $am*2 $c^2*2 $f^2*2
  sway: C3:3 G2:2 G2?
  bass: $sway $sway^5 $sway $sway^-5 $sway $sway^5 $sway^-5 $sway
  bass2: $sway^-3 $sway^4 $sway^5 $sway $sway^2 $sway^-3 $sway^2 G2:3 A2:2 B2
tracks:
  - {fm: 1.3, fm_ratio: 2, fm_decay: 0.14, decay: 0.4, sustain: 0.35, release: 0.3, echo: 0.4, pan: -0.2, gain: 0.17, notes: $verse*2 $chorus*2}
  - {wave: triangle, attack: 0.06, release: 0.15, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.3, pan: -0.8, gain: 0.085, notes: .:48 $breeze .:48 $chorus^-12}
  - {fm: 1.2, fm_ratio: 3.5, fm_decay: 0.1, sustain: 0.4, release: 0.5, echo: 0.3, pan: 0.7, gain: 0.055, notes: $gulls*2 .:96}
  - {wave: triangle, sustain: 0.15, decay: 0.3, gate: 0.7, release: 0.1, pan: 0.8, gain: 0.151, notes: $strum*2 $strum2*2}
  - {wave: triangle, gate: 0.75, gain: 0.18, notes: $bass*2 $bass2*2}
  - {drop: 7, drop_time: 0.02, sustain: 0, decay: 0.15, pan: 0.8, gain: 0.106, notes: C3:3 G3:2 G3? C3:3 G3? C4 G3}
  - {wave: noise, filter: bandpass, cutoff: 6000, sustain: 0, decay: 0.08, gate: 0.4, attack: 0.015, pan: 0.7, gain: 0.11, notes: x:2 x? x x? x?}
  - {wave: noise, filter: lowpass, cutoff: 1500, sweep: -2, sweep_time: 0.8, attack: 1.4, decay: 2, sustain: 0.5, release: 2, gain: 0.08, notes: x:9 .:15}
