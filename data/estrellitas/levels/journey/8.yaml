# A short word, whose letters rock like boats. A chain of stars calls the next much sooner.
plan:
  sky: 2
  goal: word
  count: 3
  gap: 0.51
  fall: 270
  cloud_share: 0.21
  sway: 90
  goal_gap: 30
  hurry: 0.7
  stride: 260
  chain: 3
  pair_pace: 1
  par: 30
