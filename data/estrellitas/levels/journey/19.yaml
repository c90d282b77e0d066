# Thunder, alone: it marks where the bag is, and then strikes there.
plan:
  sky: 4
  goal: stars
  count: 38
  gap: 0.6
  fall: 210
  cloud_share: 0
  thunder_gap: 3
  par: 40
