# Clouds follow the bag for most of their fall, so the player leads them away and doubles back.
plan:
  sky: 3
  goal: colour
  colour: blue
  count: 15
  gap: 0.45
  fall: 200
  cloud_share: 0.16
  chase: 110
  par: 40
