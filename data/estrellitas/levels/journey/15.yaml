# Clouds follow the bag for most of their fall, so the player leads them away and doubles back.
plan:
  sky: 3
  goal: colour
  colour: blue
  count: 38
  gap: 0.4
  fall: 290
  cloud_share: 0.13
  chase: 110
  chain: 3
  stride: 220
  pair_pace: 1.5
  pair_count: 1.15
  par: 30
