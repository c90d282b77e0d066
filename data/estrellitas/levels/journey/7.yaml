# Wind: stand where a star will be, and not where it is.
plan:
  sky: 2
  goal: stars
  count: 65
  gap: 0.55
  fall: 280
  cloud_share: 0.21
  wind: 110
  chain: 5
  stride: 220
  pair_pace: 1.7
  pair_count: 1.9
  par: 30
