# Shy stars run from the bag, so they must be met late or driven against a side.
plan:
  sky: 1
  goal: stars
  count: 60
  gap: 0.43
  fall: 250
  cloud_share: 0.4
  flee: 170
  chain: 3
  chain_time: 1
  pair_pace: 1.2
  pair_count: 1.95
  par: 40
