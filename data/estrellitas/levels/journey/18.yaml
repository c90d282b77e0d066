# Woolly cannot sleep, and the lambs that she counts bound across the field: pass under them.
plan:
  sky: 3
  goal: cheer
  boss: sheep
  count: 95
  gap: 0.52
  fall: 290
  cloud_share: 0.07
  attack_gap: 4
  chain: 5
  time_limit: 70
  stride: 220
  pair_pace: 1.4
  pair_count: 1.4
  par: 35
  chain_top: 3
