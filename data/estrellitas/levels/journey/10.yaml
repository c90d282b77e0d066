# Stars fall in pairs too far apart for any bag. With the magnet, the best place is between them.
plan:
  sky: 2
  goal: stars
  count: 90
  pattern: pairs
  gap: 0.75
  fall: 240
  cloud_share: 0.45
  gift: magnet
  gift_gap: 11
  chain: 6
  chain_time: 1
