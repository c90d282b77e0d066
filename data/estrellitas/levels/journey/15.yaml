# Clouds follow the bag for most of their fall, so the player leads them away and doubles back.
plan:
  sky: 3
  goal: colour
  colour: blue
  count: 30
  gap: 0.38
  fall: 220
  cloud_share: 0.18
  chase: 110
  chain: 2
  chain_time: 4
