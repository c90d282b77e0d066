# Only one colour counts, and any other breaks the chain, so the player must pass good stars by.
plan:
  sky: 1
  goal: colour
  colour: pink
  count: 40
  gap: 0.4
  fall: 270
  cloud_share: 0.07
  chain: 4
  time_limit: 90
  stride: 220
  pair_pace: 1.3
  pair_count: 1.1
  par: 35
