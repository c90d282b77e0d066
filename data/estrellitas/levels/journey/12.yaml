# Captain Gale blows the bag away from him, with spray behind it, and then changes sides.
plan:
  sky: 2
  goal: cheer
  boss: gale
  count: 70
  gap: 0.5
  fall: 210
  cloud_share: 0.06
  attack_gap: 3.2
  push: 1
  chain: 4
  chain_time: 1.4
  time_limit: 70
