# Shy stars run from the bag, so they must be met late or driven against a side.
plan:
  sky: 1
  goal: stars
  count: 55
  gap: 0.45
  fall: 250
  cloud_share: 0.32
  flee: 170
  chain: 4
  chain_time: 1.2
  pair_pace: 1.2
  pair_count: 1.9
  par: 35
