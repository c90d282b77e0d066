# The stars zigzag down a route that a quick bag can follow, and those caught in a row count for
# more.
plan:
  sky: 1
  goal: stars
  count: 85
  gap: 0.58
  fall: 230
  cloud_share: 0.08
  chain: 5
  time_limit: 90
  stride: 230
  pair_pace: 1.9
  pair_count: 1.9
  par: 30
