# Only one colour counts, so the player must pass good stars by.
plan:
  sky: 1
  goal: colour
  colour: pink
  count: 15
  gap: 0.5
  fall: 180
  cloud_share: 0.1
  par: 45
