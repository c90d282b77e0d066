# In the dark the stars shine, but a cloud shows only by the bag's lantern.
plan:
  sky: 3
  goal: stars
  count: 80
  gap: 0.45
  fall: 210
  cloud_share: 0.3
  lantern: 250
  chain: 4
  chain_time: 1.2
