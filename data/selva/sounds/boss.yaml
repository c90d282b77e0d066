# The machine, in C minor: it stamps and clanks, and the forest's flute stands up to it.
group: music
loop: true
tempo: 144
volume: 0.98
patterns:
  stamp: C5 C5 . G4 Eb5:3 D5:3 C5 | G5:3 F#5:3 G5 Eb5:4 .:4 |
  a: $stamp Ab5 Ab5 . Eb5 C5:3 Eb5:3 Ab5 | G5:3 D5:3 B4 G4:4 .:4 |
    $stamp F5:3 Ab5:3 F5 D5:3 B4:3 D5 | C5:4 G4 C5 .:8 |
  b: C6:6 Bb5 Ab5:4 Eb5:4 | F5:6 Bb5 D6:8 | Eb6:6 D6 Bb5:4 G5:4 | C6:12 .:4 |
    Ab5:3 G5:3 F5 C6:8 | C6:3 Bb5:3 Ab5 Eb6:8 | D6:6 C6 B5:4 A5 B5 | G5:12 .:4 |
  piston: C2! C2 C3 C2 C2! G2 C3 G2
  a_bass: $piston*2 $piston^8 $piston^7 $piston*2 F2! F2 F3 F2 G2! G2 G3 G2 $piston
  b_bass: $piston^8 $piston^10 $piston^3 $piston $piston^5 $piston^8 $piston^7*2
  major: C4+E4:3 G4:3 C4+E4:2 G4:3 C4+E4:3 G4:2
  minor: C4+Eb4:3 G4:3 C4+Eb4:2 G4:3 C4+Eb4:3 G4:2
  comp: $major^-4 $major^-2 $major^3 $minor $minor^5 $major^-4 $major^-5*2
  conga: G3:2 C4 C4? G3:2 C4:2 F3:3 C4? G3 G3 C4:2
tracks:
  - {wave: pulse, duty: 0.3, filter: lowpass, cutoff: 1600, sweep: 1, gate: 0.7, pan: 0.3, echo: 0.2, length: 2, gain: 0.08, notes: $a*2 .:128}
  - {fm: 1.8, fm_ratio: 3, fm_decay: 0.03, sustain: 0, decay: 0.4, pan: 0.8, length: 2, gain: 0.127, notes: .:128 $a^-12 $comp}
  - {fm: 0.5, fm_decay: 5, attack: 0.03, drop: -0.7, release: 0.1, vibrato: 0.2, vibrato_delay: 0.2, echo: 0.45, pan: -0.3, length: 2, gain: 0.13, notes: .:256 $b}
  - {wave: saw, filter: lowpass, cutoff: 450, sweep: 1.5, sweep_time: 0.05, gate: 0.6, length: 2, gain: 0.15, notes: $a_bass*2 $b_bass}
  - {fm: 3, fm_ratio: 1.41, fm_decay: 0.1, sustain: 0, decay: 0.2, pan: 0.7, gain: 0.065, notes: .:4 G5:8 C5:3 C5?}
  - {drop: 14, sustain: 0, decay: 0.2, gain: 0.17, notes: C2:4}
  - {drop: 4, drop_time: 0.015, fm: 1, fm_ratio: 1.6, fm_decay: 0.02, sustain: 0, decay: 0.18, pan: -0.8, gain: 0.131, notes: $conga}
  - {wave: noise, filter: bandpass, cutoff: 6000, sustain: 0, decay: 0.07, attack: 0.015, pan: 0.7, gain: 0.08, notes: x x? x! x?}
