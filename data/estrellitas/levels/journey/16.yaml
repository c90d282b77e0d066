# Numbers backwards, fast, as for a rocket.
plan:
  sky: 3
  goal: countdown
  count: 10
  gap: 0.5
  fall: 420
  cloud_share: 0.35
  goal_gap: 2.5
  hurry: 1
  stride: 240
  chain: 2
  pair_pace: 1.3
  par: 30
