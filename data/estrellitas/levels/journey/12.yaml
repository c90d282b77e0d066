# The big cloud in the wind, which blows its tears out from under it.
plan:
  sky: 2
  goal: cheer
  count: 30
  gap: 0.55
  fall: 200
  cloud_share: 0.04
  tear_gap: 2.6
  wind: 100
  par: 40
