# Only one colour counts, and any other breaks the chain, so the player must pass good stars by.
plan:
  sky: 1
  goal: colour
  colour: pink
  count: 36
  gap: 0.42
  fall: 260
  cloud_share: 0.07
  chain: 3
  time_limit: 90
  stride: 210
  pair_pace: 0.9
  pair_count: 1
  par: 30
