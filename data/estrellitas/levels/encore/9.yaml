# Each star that is carried slows the bag, and the moon is far off: a full load is a gamble.
plan:
  sky: 4
  goal: cheer
  boss: moon
  count: 70
  gap: 0.3
  fall: 310
  cloud_share: 0.48
  weight: 0.12
  chain: 4
  chain_time: 1.8
  pair_pace: 1
  pair_count: 1.7
  par: 45
