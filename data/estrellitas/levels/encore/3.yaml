# A rainbow turns stars into clouds and clouds into stars, so the player goes after the clouds.
plan:
  sky: 1
  goal: stars
  count: 80
  gap: 0.4
  fall: 240
  cloud_share: 0.62
  band: swap
  chain: 4
  chain_time: 1.2
