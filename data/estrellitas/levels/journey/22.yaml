# A long word, among clouds that follow and in a wind that turns.
plan:
  sky: 4
  goal: word
  count: 5
  gap: 1
  fall: 210
  cloud_share: 0.5
  wind: 90
  chase: 70
  goal_gap: 3.6
  par: 35
