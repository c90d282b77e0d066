# Each cloud that lands leaves a puddle that slows the bag, so the way round matters.
plan:
  sky: 2
  goal: stars
  count: 70
  gap: 0.42
  fall: 220
  cloud_share: 0.33
  puddle_time: 3
  chain: 4
  chain_time: 1.5
