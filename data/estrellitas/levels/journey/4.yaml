# Numbers in order. A wrong one does no harm, and each star that is caught calls the next sooner.
plan:
  sky: 1
  goal: numbers
  count: 5
  gap: 0.59
  fall: 270
  cloud_share: 0.1
  goal_gap: 9
  hurry: 0.8
  time_limit: 90
  stride: 250
  chain: 3
  pair_pace: 1.4
  par: 30
