# Numbers in order. A wrong one does no harm, and each star that is caught calls the next sooner.
plan:
  sky: 1
  goal: numbers
  count: 6
  gap: 0.8
  fall: 220
  cloud_share: 0.12
  goal_gap: 3
  hurry: 1.5
  time_limit: 90
