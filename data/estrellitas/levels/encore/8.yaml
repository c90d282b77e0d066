# In the dark the stars shine, but a cloud shows only by the bag's lantern.
plan:
  sky: 3
  goal: stars
  count: 105
  gap: 0.42
  fall: 260
  cloud_share: 0.34
  lantern: 250
  chain: 4
  stride: 220
  pair_pace: 1.3
  pair_count: 1.55
  par: 40
