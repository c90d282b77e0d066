# Big stars fall between two clouds, and thunder strikes where the bag was: each is a dare.
plan:
  sky: 4
  goal: stars
  count: 120
  pattern: dare
  gap: 0.52
  fall: 330
  cloud_share: 0.04
  thunder_gap: 5
  chain: 4
  chain_time: 1.3
  stride: 240
  pair_pace: 1
  pair_count: 1.25
  par: 35
