# A fast trail with thunder on it: the player must keep moving, and never turn back onto the mark.
plan:
  sky: 4
  goal: stars
  count: 200
  pattern: snake
  gap: 0.24
  fall: 280
  cloud_share: 0.3
  thunder_gap: 3.4
  chain: 10
  chain_time: 0.6
