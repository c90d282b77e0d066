# Catch stars, with hardly a cloud about.
plan:
  sky: 1
  goal: stars
  count: 26
  gap: 0.85
  fall: 170
  cloud_share: 0.08
  par: 40
