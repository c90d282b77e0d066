# Stars fall in pairs too far apart for any bag. With the magnet, the best place is between them.
plan:
  sky: 2
  goal: stars
  count: 49
  pattern: pairs
  gap: 0.69
  fall: 310
  cloud_share: 0.29
  gift: magnet
  gift_gap: 7
  chain: 5
  stride: 250
  pair_pace: 1.6
  pair_count: 3.1
  par: 30
