# Everyone lost: a muted trombone sighs three times and droops, and a tuba has the last word.
group: game
tempo: 600
tracks:
  - {wave: saw, filter: lowpass, cutoff: 650, resonance: 0.6, sweep: 1.3, sweep_time: 0.15, attack: 0.05, drop: 1, drop_time: 0.08, sustain: 0.8, release: 0.06, gate: 0.8, echo: 0.1, gain: 0.18, notes: E4:12 Eb4:12 D4:12}
  - {wave: saw, filter: lowpass, cutoff: 550, resonance: 0.6, sweep: 1.6, sweep_time: 0.4, attack: 0.05, slide: -4, sustain: 0.8, release: 0.12, vibrato: 0.6, vibrato_rate: 7, vibrato_delay: 0.12, echo: 0.1, gain: 0.18, notes: .:36 Db4:34}
  - {wave: saw, filter: lowpass, cutoff: 320, sweep: 1.5, attack: 0.015, drop: 3, release: 0.08, gain: 0.2, notes: .:73 F2:7}
