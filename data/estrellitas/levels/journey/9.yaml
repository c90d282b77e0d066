# Walls of cloud with one gap each. The star shows the way through.
plan:
  sky: 2
  goal: stars
  count: 17
  pattern: gates
  gap: 1.7
  fall: 190
  par: 35
