# Clouds follow the bag for most of their fall, so the player leads them away and doubles back.
plan:
  sky: 3
  goal: colour
  colour: blue
  count: 43
  gap: 0.39
  fall: 230
  cloud_share: 0.08
  chase: 110
  chain: 3
  stride: 220
  pair_pace: 1
  pair_count: 1.05
  par: 35
