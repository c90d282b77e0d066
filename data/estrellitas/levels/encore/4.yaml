# Each cloud that lands leaves a puddle that slows the bag, so the way round matters.
plan:
  sky: 2
  goal: stars
  count: 60
  gap: 0.32
  fall: 330
  cloud_share: 0.28
  puddle_time: 3
  chain: 7
  stride: 190
  pair_pace: 1
  pair_count: 1.4
  par: 45
