# Shooting stars cross the whole sky. Read the slant, and meet them where they land.
plan:
  sky: 3
  goal: shooting
  count: 36
  gap: 0.9
  fall: 220
  cloud_share: 0.55
  shooting_gap: 1.4
  chain: 3
  chain_time: 1.9
