# Big stars fall between two clouds, and thunder strikes where the bag was: each is a dare.
plan:
  sky: 4
  goal: stars
  count: 100
  pattern: dare
  gap: 0.5
  fall: 230
  cloud_share: 0
  thunder_gap: 4
  chain: 4
  chain_time: 1.2
