# A short word, whose letters rock like boats. A chain of stars calls the next much sooner.
plan:
  sky: 2
  goal: word
  count: 3
  gap: 0.47
  fall: 320
  cloud_share: 0.24
  sway: 90
  goal_gap: 60
  hurry: 1.5
  stride: 240
  chain: 5
  pair_pace: 1.9
  par: 35
  chain_top: 4
