# Two jets of stars pour down, as from a rocket. Standing in one hurries the countdown, but each
# number falls elsewhere, and clouds close in from the sides.
plan:
  sky: 3
  goal: countdown
  count: 10
  pattern: pairs
  gap: 0.2
  fall: 480
  cloud_share: 0.28
  chase: 90
  goal_gap: 10.5
  hurry: 2.2
  stride: 40
  chain: 4
  chain_top: 4
  pair_pace: 1.4
  par: 35
  time_limit: 55
