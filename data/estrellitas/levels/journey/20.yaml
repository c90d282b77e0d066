# Last out a storm. Under the umbrella it is safe to go after stars.
plan:
  sky: 4
  goal: storm
  count: 18
  time_limit: 35
  gap: 0.21
  fall: 290
  cloud_share: 0.7
  gift: shield
  gift_gap: 17
  pair_pace: 0.7
