# The stars come in strings. Sweep along one, and be at the head of the next before the chain
# breaks.
plan:
  sky: 1
  goal: stars
  count: 100
  pattern: strings
  gap: 0.26
  fall: 220
  cloud_share: 0.45
  chain: 8
  chain_top: 2
  chain_time: 1
  time_limit: 90
