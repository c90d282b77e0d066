# Clouds follow the bag for most of their fall, so the player leads them away and doubles back.
plan:
  sky: 3
  goal: stars
  count: 105
  gap: 0.58
  fall: 330
  cloud_share: 0.075
  chase: 95
  chain: 5
  stride: 220
  pair_pace: 1.7
  pair_count: 1.7
  par: 30
  chain_top: 3
