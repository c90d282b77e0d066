# Numbers backwards, fast, as for a rocket.
plan:
  sky: 3
  goal: countdown
  count: 10
  gap: 1.1
  fall: 290
  cloud_share: 0.5
  goal_gap: 0.7
  par: 35
