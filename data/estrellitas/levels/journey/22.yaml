# A long word, among clouds that follow and in a wind that turns.
plan:
  sky: 4
  goal: word
  count: 5
  gap: 0.43
  fall: 310
  cloud_share: 0.29
  wind: 90
  chase: 70
  goal_gap: 14
  hurry: 0.8
  stride: 230
  chain: 2
  pair_pace: 1.1
  par: 35
