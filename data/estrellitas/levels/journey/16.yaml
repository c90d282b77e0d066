# Numbers backwards, fast, as for a rocket.
plan:
  sky: 3
  goal: countdown
  count: 10
  gap: 0.45
  fall: 450
  cloud_share: 0.56
  goal_gap: 2.6
  hurry: 1.5
  stride: 270
  chain: 3
  pair_pace: 1.4
  par: 35
