# Numbers backwards, fast, as for a rocket.
plan:
  sky: 3
  goal: countdown
  count: 10
  gap: 0.6
  fall: 360
  cloud_share: 0.4
  goal_gap: 1.2
  hurry: 1.2
