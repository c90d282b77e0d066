# Stars count only when they are carried to the big cloud, and that is where its tears fall.
plan:
  sky: 1
  goal: cheer
  count: 32
  gap: 0.62
  fall: 190
  cloud_share: 0
  tear_gap: 2.8
  par: 35
