# Wind: stand where a star will be, and not where it is.
plan:
  sky: 2
  goal: stars
  count: 80
  gap: 0.62
  fall: 320
  cloud_share: 0.17
  wind: 110
  chain: 5
  stride: 220
  pair_pace: 1.7
  pair_count: 1.95
  par: 35
  chain_top: 3
