# Woolly cannot sleep, and the lambs that she counts bound across the field: pass under them.
plan:
  sky: 3
  goal: cheer
  boss: sheep
  count: 100
  gap: 0.52
  fall: 290
  cloud_share: 0.08
  attack_gap: 3
  chain: 5
  time_limit: 70
  stride: 220
  pair_pace: 1.8
  pair_count: 1.3
  par: 35
