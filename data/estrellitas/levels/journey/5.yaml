# Stars fall three abreast. Only the wide bag takes a whole bunch, so its gift is worth a detour.
plan:
  sky: 1
  goal: stars
  count: 160
  pattern: bunch
  gap: 0.85
  fall: 270
  cloud_share: 0.16
  gift: wide
  gift_gap: 6
  chain: 6
  time_limit: 90
  stride: 250
  pair_pace: 1.6
  pair_count: 1.75
  par: 30
