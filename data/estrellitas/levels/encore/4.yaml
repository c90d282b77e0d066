# Each cloud that lands leaves a puddle that slows the bag, so the way round matters.
plan:
  sky: 2
  goal: stars
  count: 50
  gap: 0.4
  fall: 280
  cloud_share: 0.33
  puddle_time: 3
  chain: 4
  stride: 200
  pair_pace: 1.4
  pair_count: 1.55
  par: 35
