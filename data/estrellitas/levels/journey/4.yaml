# Numbers in order. A wrong one does no harm, and each star that is caught calls the next sooner.
plan:
  sky: 1
  goal: numbers
  count: 4
  gap: 0.56
  fall: 290
  cloud_share: 0.07
  goal_gap: 36
  hurry: 1.9
  time_limit: 90
  stride: 240
  chain: 5
  pair_pace: 2
  par: 30
