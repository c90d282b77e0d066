# Every star has a cloud on its heels: take it and get out.
plan:
  sky: 2
  goal: stars
  count: 20
  pattern: escort
  gap: 1.35
  fall: 200
  par: 40
