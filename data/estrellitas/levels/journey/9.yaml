# Walls of cloud with one gap each. The star shows the way through, and a clean run counts treble.
plan:
  sky: 2
  goal: stars
  count: 40
  pattern: gates
  gap: 1.2
  fall: 240
  chain: 4
  chain_time: 1.6
