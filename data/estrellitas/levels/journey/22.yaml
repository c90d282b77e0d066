# A long word, among clouds that follow and in a wind that turns.
plan:
  sky: 4
  goal: word
  count: 5
  gap: 0.55
  fall: 250
  cloud_share: 0.42
  wind: 90
  chase: 70
  goal_gap: 8
  hurry: 1.8
