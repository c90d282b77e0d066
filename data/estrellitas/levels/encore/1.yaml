# Ice: the bag slides on, so the player must let go early.
plan:
  sky: 4
  goal: stars
  count: 80
  gap: 0.55
  fall: 220
  cloud_share: 0.25
  slip: 0.92
  chain: 4
  chain_time: 1.4
