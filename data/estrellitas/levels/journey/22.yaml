# A long word, among clouds that follow and in a wind that turns.
plan:
  sky: 4
  goal: word
  count: 5
  gap: 0.5
  fall: 300
  cloud_share: 0.25
  wind: 90
  chase: 70
  goal_gap: 14
  hurry: 0.8
  stride: 230
  chain: 2
  pair_pace: 1.3
  par: 35
