# Shooting stars cross the whole sky. Read the slant, and meet them where they land.
plan:
  sky: 3
  goal: shooting
  count: 37
  gap: 1.1
  fall: 220
  cloud_share: 0.6
  shooting_gap: 1.25
  chain: 5
  pair_pace: 1.3
  pair_count: 1.75
  par: 35
  chain_top: 4
