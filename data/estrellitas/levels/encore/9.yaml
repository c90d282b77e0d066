# Each star that is carried slows the bag, and the moon is far off: a full load is a gamble.
plan:
  sky: 3
  goal: cheer
  boss: moon
  count: 60
  gap: 0.45
  fall: 220
  cloud_share: 0.24
  weight: 0.12
  chain: 4
  chain_time: 1.8
