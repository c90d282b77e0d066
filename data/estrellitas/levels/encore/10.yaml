# The wanted colour keeps changing, so what was to be dodged a moment ago is now to be caught.
plan:
  sky: 1
  goal: colour
  colour_run: 6
  count: 32
  gap: 0.21
  fall: 320
  cloud_share: 0.45
  chain: 3
  pair_pace: 1.1
  pair_count: 1.3
  par: 40
