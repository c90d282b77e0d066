# Sparks split each cloud into two tears, so the safe place is right beneath it.
plan:
  sky: 4
  goal: stars
  count: 95
  gap: 0.46
  fall: 260
  cloud_share: 0.28
  band: split
  chain: 4
  stride: 220
  pair_pace: 1.1
  pair_count: 1.5
  par: 35
