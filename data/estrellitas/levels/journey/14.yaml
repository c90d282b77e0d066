# Shooting stars cross the whole sky. Read the slant, and meet them where they land.
plan:
  sky: 3
  goal: shooting
  count: 32
  gap: 1.1
  fall: 220
  cloud_share: 0.55
  shooting_gap: 1.4
  chain: 4
  pair_pace: 1.9
  pair_count: 1.75
  par: 35
