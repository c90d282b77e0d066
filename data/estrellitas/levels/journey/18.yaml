# Woolly cannot sleep, and the lambs that she counts bound across the field: pass under them.
plan:
  sky: 3
  goal: cheer
  boss: sheep
  count: 70
  gap: 0.6
  fall: 220
  cloud_share: 0.05
  shooting_gap: 5
  attack_gap: 4
  chain: 4
  chain_time: 1.5
  time_limit: 70
