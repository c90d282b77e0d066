# Wind, alone: stand where a star will be, and not where it is.
plan:
  sky: 2
  goal: stars
  count: 35
  gap: 0.6
  fall: 190
  cloud_share: 0.12
  wind: 110
  par: 45
