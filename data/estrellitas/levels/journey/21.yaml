# A fast trail with thunder on it: the player must keep moving, and never turn back onto the mark.
plan:
  sky: 4
  goal: stars
  count: 245
  pattern: snake
  gap: 0.19
  fall: 340
  cloud_share: 0.4
  thunder_gap: 2.6
  chain: 12
  pair_pace: 1.4
  pair_count: 1.2
  par: 30
