# Stars fall in pairs too far apart for any bag. With the magnet, the best place is between them.
plan:
  sky: 2
  goal: stars
  count: 40
  pattern: pairs
  gap: 1
  fall: 200
  cloud_share: 0.4
  gift: magnet
  gift_gap: 9
  par: 45
