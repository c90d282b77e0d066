# Stars fall in pairs too far apart for any bag. With the magnet, the best place is between them.
plan:
  sky: 2
  goal: stars
  count: 100
  pattern: pairs
  gap: 0.72
  fall: 280
  cloud_share: 0.4
  gift: magnet
  gift_gap: 9
  chain: 6
  chain_time: 1
  stride: 250
  pair_pace: 1.1
  pair_count: 1.85
  par: 35
  chase: 50
