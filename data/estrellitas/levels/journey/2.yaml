# The stars make one winding trail, to be followed in a single sweep instead of chased one by one.
plan:
  sky: 1
  goal: stars
  count: 72
  pattern: snake
  gap: 0.38
  fall: 190
  cloud_share: 0.15
  par: 35
