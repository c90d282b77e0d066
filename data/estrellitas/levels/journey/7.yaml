# Wind: stand where a star will be, and not where it is.
plan:
  sky: 2
  goal: stars
  count: 70
  gap: 0.55
  fall: 270
  cloud_share: 0.11
  wind: 110
  chain: 5
  stride: 220
  pair_pace: 1.7
  pair_count: 2.0
  par: 30
