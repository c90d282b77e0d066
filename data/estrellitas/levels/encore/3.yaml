# A rainbow turns stars into clouds and clouds into stars, so the player goes after the clouds.
plan:
  sky: 3
  goal: stars
  count: 65
  gap: 0.31
  fall: 330
  cloud_share: 0.42
  band: swap
  chain: 4
  stride: 220
  pair_pace: 1
  pair_count: 1.3
  par: 40
