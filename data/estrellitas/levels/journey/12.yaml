# Captain Gale blows the bag away from him, with spray behind it, and then changes sides.
plan:
  sky: 2
  goal: cheer
  boss: gale
  count: 70
  gap: 0.56
  fall: 260
  cloud_share: 0.02
  attack_gap: 5
  push: 1
  chain: 5
  time_limit: 70
  stride: 210
  pair_pace: 1.6
  pair_count: 1.75
  par: 35
