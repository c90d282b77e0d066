# Only one colour counts, and any other breaks the chain, so the player must pass good stars by.
plan:
  sky: 1
  goal: colour
  colour: pink
  count: 22
  gap: 0.45
  fall: 190
  cloud_share: 0.07
  chain: 2
  chain_top: 2
  chain_time: 4
  time_limit: 90
