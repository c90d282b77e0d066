# Sparks split each cloud into two tears, so the safe place is right beneath it.
plan:
  sky: 4
  goal: stars
  count: 80
  gap: 0.48
  fall: 220
  cloud_share: 0.24
  band: split
  chain: 4
  chain_time: 1.2
