# The wanted colour keeps changing, so what was to be dodged a moment ago is now to be caught.
plan:
  sky: 1
  goal: colour
  colour_run: 6
  count: 36
  gap: 0.32
  fall: 230
  cloud_share: 0.2
  chain: 2
  chain_time: 4
