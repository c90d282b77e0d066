# Only one colour counts, and any other breaks the chain, so the player must pass good stars by.
plan:
  sky: 1
  goal: colour
  colour: yellow
  count: 44
  gap: 0.42
  fall: 280
  cloud_share: 0.05
  chain: 4
  time_limit: 90
  stride: 240
  pair_pace: 1.3
  pair_count: 1.35
  par: 35
