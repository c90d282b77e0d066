# Stars fall three abreast. Only the wide bag takes a whole bunch, so its gift is worth a detour.
plan:
  sky: 1
  goal: stars
  count: 90
  pattern: bunch
  gap: 0.9
  fall: 220
  cloud_share: 0.25
  gift: wide
  gift_gap: 9
  chain: 6
  chain_top: 2
  chain_time: 1.1
  time_limit: 90
