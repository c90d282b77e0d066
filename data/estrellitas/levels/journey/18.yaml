# Woolly cannot sleep, and the lambs that she counts bound across the field: pass under them.
plan:
  sky: 3
  goal: cheer
  boss: sheep
  count: 105
  gap: 0.52
  fall: 290
  cloud_share: 0.07
  attack_gap: 3
  chain: 5
  time_limit: 70
  stride: 220
  pair_pace: 1.6
  pair_count: 1.35
  par: 35
