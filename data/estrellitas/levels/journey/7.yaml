# The stars hang in one long kite's tail, which each gust swings aside: stand where a star will be,
# and not where it is.
plan:
  sky: 2
  goal: stars
  count: 600
  pattern: snake
  gap: 0.3
  fall: 320
  cloud_share: 0.24
  wind: 120
  chain: 7
  chain_top: 9
  pair_pace: 1.3
  pair_count: 1
  par: 40
  time_limit: 85
