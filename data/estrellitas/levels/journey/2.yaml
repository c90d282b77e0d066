# The stars come in strings. Sweep along one, and dash to the head of the next to keep the chain.
plan:
  sky: 1
  goal: stars
  count: 155
  pattern: strings
  gap: 0.27
  fall: 250
  cloud_share: 0.2
  chain: 8
  time_limit: 90
  pair_pace: 1.7
  pair_count: 1.25
  par: 30
