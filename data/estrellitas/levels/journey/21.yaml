# A fast trail with thunder on it: the player must keep moving, and never turn back onto the mark.
plan:
  sky: 4
  goal: stars
  count: 450
  pattern: snake
  gap: 0.19
  fall: 380
  cloud_share: 0.12
  thunder_gap: 2.6
  chain: 12
  pair_pace: 1.7
  pair_count: 1.05
  par: 40
  bolts: 1
  chase: 0
  time_limit: 50
