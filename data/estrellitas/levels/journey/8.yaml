# A short word, whose letters rock like boats. The wait between them is as long as the stars missed.
plan:
  sky: 2
  goal: word
  count: 3
  gap: 0.6
  fall: 210
  cloud_share: 0.3
  sway: 90
  goal_gap: 20
  hurry: 1.6
