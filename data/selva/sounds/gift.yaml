# A gift or an upgrade is taken: bells run up.
tempo: 600
tracks:
  - {fm: 1.2, fm_ratio: 3.5, fm_decay: 0.1, sustain: 0, decay: 0.45, gate: 4, echo: 0.3, gain: 0.15, notes: C5:2 F5:2 A5:2 C6:2 F6:2 A6:6}
