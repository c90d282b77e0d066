# Stars fall three abreast, and only the wide bag takes a whole bunch.
plan:
  sky: 1
  goal: stars
  count: 66
  pattern: bunch
  gap: 1.15
  fall: 200
  cloud_share: 0.35
  gift: wide
  gift_gap: 9
  par: 45
