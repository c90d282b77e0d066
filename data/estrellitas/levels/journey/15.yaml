# Clouds follow the bag for most of their fall, so the player leads them away and doubles back.
plan:
  sky: 3
  goal: colour
  colour: blue
  count: 35
  gap: 0.39
  fall: 220
  cloud_share: 0.1
  chase: 110
  chain: 3
  stride: 220
  pair_pace: 1.4
  pair_count: 1.2
  par: 30
