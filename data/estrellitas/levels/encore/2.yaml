# A ball must be bounced off the bag again and again, while clouds fall where it is going to land.
plan:
  sky: 2
  goal: juggle
  count: 27
  gap: 0.55
  fall: 230
  cloud_share: 0.75
  goal_gap: 0.5
  chain: 3
  pair_pace: 1
  pair_count: 1.4
  par: 40
