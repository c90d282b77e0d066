# Shooting stars cross the whole sky. Read the slant, and meet them where they land.
plan:
  sky: 3
  goal: shooting
  count: 13
  gap: 1.2
  fall: 200
  cloud_share: 0.4
  shooting_gap: 2.4
  par: 35
