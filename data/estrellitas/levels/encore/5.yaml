# Shy stars run from the bag, so they must be met late or driven against a side.
plan:
  sky: 1
  goal: stars
  count: 80
  gap: 0.5
  fall: 220
  cloud_share: 0.25
  flee: 150
  chain: 4
  chain_time: 1.2
