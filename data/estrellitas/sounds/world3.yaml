# The starry night: a music box waltz.
group: music
loop: true
volume: 0.82
tempo: 126
steps: 2
bar: 6
echo_steps: 4
patterns:
  opening: E5:2 G5:2 E6:2 | D6:3 B5 G5:2 | A5:2 C6 D6 C6:2 |
  verse: $opening G5:6 | F5:2 A5:2 D6:2 | C6:3 B5 A5:2 | F#5:2 A5 B5 A5:2 | G5:4 .:2 |
    $opening Ab5:4 C6:2 | E6:3 C6 G5:2 | F5:2 B5:2 D6:2 | C6:6 | .:2 G5:2 Bb5:2 |
  wish: A5:4 F6:2 | D6:4 C6 B5 | G5:4 E6:2 | C6:4 B5 A5 |
  chorus: $wish F5 A5 D6:2 E6:2 | F6:3 D6 B5:2 | C6 D6 E6:2 G6:2 | E6:4 C6:2 |
    $wish F5:2 A5:2 D6:2 | F6:2 D6:2 Ab5:2 | G5:2 B5 C6 D6:2 | B5:2 G5:2 F5:2 |
  c: .:2 E4+G4:2 G4+C5?:2
  am: .:2 E4+A4:2 A4+C5?:2
  f: .:2 F4+A4:2 A4+C5?:2
  g: .:2 D4+G4:2 G4+B4?:2
  em: .:2 E4+G4:2 G4+B4?:2
  dm: .:2 D4+F4:2 F4+A4?:2
  fm: .:2 F4+Ab4:2 Ab4+C5?:2
  waltz: $c $em $f $c $dm $am $g^-5 $g $c $em $f $fm $c $g $c*2
    $f $g $em $am $dm $g $c*2 $f $g $em $am $dm $fm $g*2
  bass: C3 E3 F3 E3 D3 A2 D3 G2 C3 E3 F3 F2 G2 G2 C3 E3
    F3 G3 E3 A2 D3 G2 C3 E3 F3 G3 E3 A2 D3 F3 G3 G2
tracks:
  - {fm: 1, fm_ratio: 5, fm_decay: 0.06, decay: 1, sustain: 0.2, release: 0.5, echo: 0.45, pan: -0.2, gain: 0.17, notes: $verse $chorus}
  - {wave: triangle, attack: 0.1, release: 0.2, vibrato: 0.15, vibrato_delay: 0.3, echo: 0.3, transpose: -12, pan: -0.8, gain: 0.067, notes: .:96 $chorus}
  - {fm: 1.2, fm_ratio: 3.5, fm_decay: 0.1, sustain: 0.4, release: 0.6, echo: 0.4, pan: 0.7, gain: 0.05, notes: .:20 E6 G6 C7 G6 .:20 D6 G6 B6 G6 .:38 E6 G6 C7:2 .:50 G6 E6 G6 C7 .:48}
  - {fm: 0.8, fm_ratio: 4, fm_decay: 0.05, decay: 0.5, sustain: 0.2, release: 0.25, echo: 0.3, pan: 0.8, gain: 0.141, notes: $waltz}
  - {wave: triangle, attack: 0.01, decay: 1.5, sustain: 0.4, release: 0.2, gate: 0.8, length: 6, gain: 0.2, notes: $bass}
  - {wave: noise, filter: bandpass, cutoff: 5500, sustain: 0, decay: 0.1, gate: 0.3, attack: 0.02, pan: 0.7, gain: 0.07, notes: .:2 x:2 x?:2}
  - {fm: 1, fm_ratio: 1.41, sustain: 0, decay: 1.2, release: 0.3, echo: 0.3, pan: -0.7, gain: 0.015, notes: G7:6 .:18}
