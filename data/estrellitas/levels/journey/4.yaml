# Numbers in order. A wrong one does no harm, so there is time to look.
plan:
  sky: 1
  goal: numbers
  count: 7
  gap: 1.8
  fall: 190
  cloud_share: 0.3
  goal_gap: 1
  par: 35
