# The clock starts nearly empty, and only the big stars between clouds wind it, under forked
# thunder.
plan:
  sky: 2
  goal: stars
  count: 70
  time_limit: 12
  time_gift: 3
  pattern: dare
  gap: 0.55
  fall: 280
  cloud_share: 0.05
  thunder_gap: 7
  bolts: 2
  chain: 4
  stride: 240
  pair_pace: 1.3
  pair_count: 1.65
  par: 35
