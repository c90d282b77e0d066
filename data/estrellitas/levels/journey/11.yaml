# Every star has a cloud on its heels: take it and get out.
plan:
  sky: 2
  goal: stars
  count: 45
  pattern: escort
  gap: 1
  fall: 230
  chain: 4
  chain_time: 1.4
