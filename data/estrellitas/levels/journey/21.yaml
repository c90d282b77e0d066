# A fast trail with thunder on it: the player must keep moving, and never turn back onto the mark.
plan:
  sky: 4
  goal: stars
  count: 330
  pattern: snake
  gap: 0.18
  fall: 380
  cloud_share: 0.28
  thunder_gap: 2.6
  chain: 12
  pair_pace: 1.9
  pair_count: 1.5
  par: 35
