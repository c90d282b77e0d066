# Clouds follow the bag for most of their fall, so the player leads them away and doubles back.
plan:
  sky: 3
  goal: colour
  colour: blue
  count: 40
  gap: 0.42
  fall: 310
  cloud_share: 0.07
  chase: 110
  chain: 4
  stride: 240
  pair_pace: 1.6
  pair_count: 1.45
  par: 35
  chain_top: 3
