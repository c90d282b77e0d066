# Walls of cloud with one gap each. The star shows the way through.
plan:
  sky: 2
  goal: stars
  count: 22
  pattern: gates
  gap: 1.1
  fall: 220
  pair_pace: 0.9
  pair_count: 1
  par: 30
