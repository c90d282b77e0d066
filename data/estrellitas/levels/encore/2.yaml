# A ball must be bounced off the bag again and again, while clouds fall where it is going to land.
plan:
  sky: 2
  goal: juggle
  count: 36
  gap: 0.6
  fall: 230
  cloud_share: 0.7
  goal_gap: 0.5
  chain: 2
  chain_time: 2.3
