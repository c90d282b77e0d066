# The coffee machine is collected: steam and a surge of power.
tempo: 600
tracks:
  - {wave: pulse, duty: 0.25, filter: lowpass, cutoff: 3000, release: 0.12, echo: 0.2, gain: 0.15, notes: E4:2 B4:2 E5:2 G4:2 D5:2 G5:2 A4:2 E5:2 A5:2 B5:2 E6:8}
  - {wave: saw, detune: 0.1, filter: lowpass, cutoff: 900, drop: -12, drop_time: 0.15, release: 0.2, gain: 0.1, notes: E3:26}
  - {wave: noise, filter: bandpass, cutoff: 5000, sweep: -2, attack: 0.2, release: 0.4, gain: 0.26, notes: x:18}
