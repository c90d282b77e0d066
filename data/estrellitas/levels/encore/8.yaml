# In the dark the stars shine, but a cloud shows only by the bag's lantern.
plan:
  sky: 3
  goal: stars
  count: 110
  gap: 0.42
  fall: 260
  cloud_share: 0.34
  lantern: 250
  chain: 4
  stride: 220
  pair_pace: 1.4
  pair_count: 1.45
  par: 35
