# Every star has a cloud on its heels: take it and get out.
plan:
  sky: 2
  goal: stars
  count: 24
  pattern: escort
  gap: 0.87
  fall: 225
  stride: 250
  pair_pace: 0.98
  pair_count: 1.0
  par: 30
