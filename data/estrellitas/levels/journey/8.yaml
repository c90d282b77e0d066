# A short word, whose letters rock like boats.
plan:
  sky: 2
  goal: word
  count: 3
  gap: 1.3
  fall: 150
  cloud_share: 0.35
  sway: 70
  goal_gap: 7
  par: 30
