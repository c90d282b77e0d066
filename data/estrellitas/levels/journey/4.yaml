# Numbers in order. A wrong one does no harm, and each star that is caught calls the next sooner.
plan:
  sky: 1
  goal: numbers
  count: 5
  gap: 0.5
  fall: 270
  cloud_share: 0.1
  goal_gap: 15
  hurry: 1.6
  time_limit: 90
  stride: 230
  chain: 4
  pair_pace: 2
  par: 30
