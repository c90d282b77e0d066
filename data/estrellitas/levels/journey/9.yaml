# Walls of cloud with one gap each. The star shows the way through.
plan:
  sky: 2
  goal: stars
  count: 22
  pattern: gates
  gap: 1.08
  fall: 235
  pair_pace: 0.88
  pair_count: 0.95
  par: 30
