# Gates that rock from side to side, faster than before, with nothing to do but get through.
plan:
  sky: 4
  goal: storm
  count: 24
  time_limit: 36
  pattern: gates
  gap: 0.99
  fall: 280
  sway: 90
  pair_pace: 0.92
