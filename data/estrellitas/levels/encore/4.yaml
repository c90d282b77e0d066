# Each cloud that lands leaves a puddle that slows the bag, so the way round matters.
plan:
  sky: 2
  goal: stars
  count: 135
  gap: 0.34
  fall: 330
  cloud_share: 0.27
  puddle_time: 3
  chain: 4
  chain_time: 1.4
  stride: 190
  pair_pace: 1.1
  pair_count: 1.35
  par: 45
