# A long word, among clouds that follow and in a wind that turns.
plan:
  sky: 4
  goal: word
  count: 5
  gap: 0.58
  fall: 360
  cloud_share: 0.2
  wind: 90
  chase: 70
  goal_gap: 36
  hurry: 1.9
  stride: 230
  chain: 4
  pair_pace: 1.9
  par: 40
  chain_top: 4
  time_limit: 70
