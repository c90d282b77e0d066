# Numbers backwards, fast, as for a rocket.
plan:
  sky: 3
  goal: countdown
  count: 10
  gap: 0.5
  fall: 450
  cloud_share: 0.4
  goal_gap: 2
  hurry: 1
  stride: 270
  chain: 2
  pair_pace: 1.1
  par: 30
