# Last out a storm. Under the umbrella it is safe to go after stars.
plan:
  sky: 4
  goal: storm
  count: 15
  time_limit: 35
  gap: 0.2
  fall: 290
  cloud_share: 0.74
  gift: shield
  gift_gap: 17
  pair_pace: 0.7
  big_star_gap: 4
