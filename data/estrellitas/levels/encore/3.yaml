# A rainbow turns stars into clouds and clouds into stars, so the player goes after the clouds.
plan:
  sky: 3
  goal: stars
  count: 85
  gap: 0.36
  fall: 330
  cloud_share: 0.62
  band: swap
  chain: 4
  stride: 220
  pair_pace: 1.4
  pair_count: 1.55
  par: 35
