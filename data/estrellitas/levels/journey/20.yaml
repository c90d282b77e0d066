# Last out a storm. Under the umbrella it is safe to go after stars.
plan:
  sky: 4
  goal: storm
  count: 14
  time_limit: 35
  gap: 0.4
  fall: 230
  cloud_share: 0.66
  gift: shield
  gift_gap: 12
