# Each star that is carried slows the bag, and the moon is far off: a full load is a gamble.
plan:
  sky: 4
  goal: cheer
  boss: moon
  count: 60
  gap: 0.36
  fall: 280
  cloud_share: 0.38
  weight: 0.12
  chain: 4
  chain_time: 1.8
  pair_pace: 1.3
  pair_count: 2.2
  par: 35
