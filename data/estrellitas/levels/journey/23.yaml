# Gates that rock from side to side, faster than before, with nothing to do but get through.
plan:
  sky: 4
  goal: storm
  count: 20
  time_limit: 36
  pattern: gates
  gap: 1.35
  fall: 240
  sway: 90
