# Big stars fall between two clouds, and thunder strikes where the bag was: each is a dare.
plan:
  sky: 4
  goal: stars
  count: 55
  pattern: dare
  gap: 0.6
  fall: 300
  cloud_share: 0
  thunder_gap: 5
  chain: 4
  stride: 240
  pair_pace: 1.3
  pair_count: 1.75
  par: 30
