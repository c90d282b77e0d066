# Stars fall in pairs too far apart for any bag. With the magnet, the best place is between them.
plan:
  sky: 2
  goal: stars
  count: 47
  pattern: pairs
  gap: 0.69
  fall: 320
  cloud_share: 0.38
  gift: magnet
  gift_gap: 6
  chain: 8
  stride: 250
  pair_pace: 1.75
  pair_count: 3.2
  par: 30
  chase: 55
