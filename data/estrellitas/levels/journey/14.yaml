# Shooting stars cross the whole sky. Read the slant, and meet them where they land.
plan:
  sky: 3
  goal: shooting
  count: 29
  gap: 1.1
  fall: 220
  cloud_share: 0.41
  shooting_gap: 1.4
  chain: 4
  pair_pace: 1.5
  pair_count: 2.15
  par: 30
