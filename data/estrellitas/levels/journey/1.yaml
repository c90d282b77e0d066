# Catch stars, with hardly a cloud about. Those that come quickly one after another count double.
plan:
  sky: 1
  goal: stars
  count: 50
  gap: 0.55
  fall: 190
  cloud_share: 0.1
  chain: 4
  chain_top: 2
  chain_time: 1.1
  time_limit: 90
