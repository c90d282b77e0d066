# The menus: a slow pan flute over rippling marimba, then a kalimba.
group: music
loop: true
tempo: 72
steps: 3
bar: 12
echo_steps: 2
patterns:
  flute: C5:3 F5:2 G5 A5:6 | F5:2 G5 F5:3 D5:4 .:2 | C5:3 F5:2 G5 A5:3 C6:3 | G5:9 .:3 |
    A5:3 D6:2 C6 A5:6 | C6:2 A5 E5:3 G5:4 .:2 | F5:3 Bb5:2 A5 F5:3 D5:3 | E5:9 .:3 | .:48
  bridge: D5:2 G5 Bb5:3 D6:2 C6 Bb5:3 | E5:2 A5 C6:3 E6:2 D6 C6:3 | D6:3 F6:2 D6 Bb5:3 F5:3 |
    G5:6 E5:2 D5 C5:3 |
  major: F3 C4 F4 A4:2 F4? C4 F4? A4 C5:2 C4?
  minor: F3 C4 F4 Ab4:2 F4? C4 F4? Ab4 C5:2 C4?
  ripple: $major $major^5 $major $major^-5 $minor^-3 $minor^4 $major^5 $major^-5 $minor^2
    $minor^4 $major^5 $major^-5
  chords: A3+C4+F4 A3+D4+F4 A3+C4+F4 G3+C4+E4 A3+C4+F4 G3+C4+E4 Bb3+D4+F4 C4+E4+G4 Bb3+D4+F4
    C4+E4+G4 Bb3+D4+F4 C4+E4+G4
  sway: F2:6 C3:4 F2?:2
  bass: $sway $sway^5 $sway $sway^7 $sway^-3 $sway^4 $sway^5 $sway^7 $sway^2 $sway^4 $sway^5
    $sway^7
tracks:
  - {fm: 0.5, fm_decay: 5, attack: 0.04, drop: -0.7, release: 0.12, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.35, pan: -0.2, gain: 0.14, notes: $flute}
  - {wave: noise, filter: bandpass, cutoff: 2000, attack: 0.015, decay: 0.2, sustain: 0, gain: 0.1, notes: $flute}
  - {fm: 1, fm_ratio: 5, fm_decay: 0.06, sustain: 0.4, release: 0.6, echo: 0.3, pan: -0.5, gain: 0.16, notes: .:45 C6 D6 G6 .:45 G5 C6 E6 $bridge}
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.6, gate: 0.6, release: 0.15, echo: 0.2, pan: 0.75, gain: 0.1, notes: $ripple}
  - {wave: triangle, attack: 0.8, sustain: 1, release: 0.7, gate: 0.75, pan: 0.7, length: 12, gain: 0.04, notes: $chords}
  - {fm: 1, fm_ratio: 1, fm_decay: 0.1, decay: 0.5, sustain: 0.3, gain: 0.14, notes: $bass}
  - {drop: 4, drop_time: 0.015, fm: 1, fm_ratio: 1.6, fm_decay: 0.02, sustain: 0, decay: 0.18, pan: -0.8, gain: 0.09, notes: F3:5 C4? G3:3 C4?:2 G3? F3:5 C4? G3:2 G3? C4 G3? F3?}
  - {wave: noise, filter: bandpass, cutoff: 6000, sustain: 0, decay: 0.07, gate: 0.3, attack: 0.015, pan: 0.7, gain: 0.07, notes: x:2 x?}
