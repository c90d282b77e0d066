# A fast trail with thunder on it: the player must keep moving, and never turn back onto the mark.
plan:
  sky: 4
  goal: stars
  count: 92
  pattern: snake
  gap: 0.3
  fall: 260
  cloud_share: 0.3
  thunder_gap: 3.4
  par: 35
