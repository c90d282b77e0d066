# The clock starts nearly empty, and only the big stars between clouds wind it, under forked
# thunder.
plan:
  sky: 2
  goal: stars
  count: 110
  time_limit: 12
  time_gift: 3
  pattern: dare
  gap: 0.5
  fall: 230
  cloud_share: 0.05
  thunder_gap: 7
  bolts: 2
  chain: 4
  chain_time: 1.2
