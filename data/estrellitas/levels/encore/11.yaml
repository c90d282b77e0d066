# The clock starts nearly empty, and only the big stars between clouds wind it, under forked
# thunder.
plan:
  sky: 2
  goal: stars
  count: 80
  time_limit: 12
  time_gift: 3
  pattern: dare
  gap: 0.55
  fall: 300
  cloud_share: 0.08
  thunder_gap: 7
  bolts: 2
  chain: 4
  stride: 240
  pair_pace: 1.3
  pair_count: 1.5
  par: 45
