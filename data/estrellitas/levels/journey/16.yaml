# Numbers backwards, fast, as for a rocket.
plan:
  sky: 3
  goal: countdown
  count: 10
  gap: 0.45
  fall: 450
  cloud_share: 0.58
  goal_gap: 3.5
  hurry: 2
  stride: 270
  chain: 3
  pair_pace: 2.2
  par: 35
  chain_top: 4
