# Ice: the bag slides on, so the player must let go early.
plan:
  sky: 4
  goal: stars
  count: 70
  gap: 0.55
  fall: 270
  cloud_share: 0.3
  slip: 0.9
  chain: 4
  stride: 170
  pair_pace: 1.7
  pair_count: 1.1
  par: 40
