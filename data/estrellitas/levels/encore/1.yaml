# Ice: the bag slides on, so the player must let go early.
plan:
  sky: 4
  goal: stars
  count: 55
  gap: 0.55
  fall: 270
  cloud_share: 0.36
  slip: 0.9
  chain: 4
  stride: 170
  pair_pace: 1
  pair_count: 1.25
  par: 40
  thunder_gap: 3.5
  chase: 35
