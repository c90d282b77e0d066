# A long word, among clouds that follow and in a wind that turns.
plan:
  sky: 4
  goal: word
  count: 5
  gap: 0.48
  fall: 310
  cloud_share: 0.24
  wind: 90
  chase: 70
  goal_gap: 18
  hurry: 1.3
  stride: 230
  chain: 2
  pair_pace: 1.7
  par: 30
