# Shy stars come in a thick shoal that parts round the bag, so they must be met late or driven
# against a side.
plan:
  sky: 3
  goal: stars
  count: 290
  pattern: bunch
  gap: 0.55
  fall: 240
  cloud_share: 0.7
  flee: 260
  stride: 170
  chain: 12
  chain_time: 0.6
  pair_pace: 1.2
  pair_count: 1.5
  par: 40
