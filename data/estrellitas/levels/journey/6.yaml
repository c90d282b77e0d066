# Stars count only when they are carried under Drizzle, and that is where she sobs a fan of tears.
plan:
  sky: 1
  goal: cheer
  boss: drizzle
  count: 80
  gap: 0.64
  fall: 220
  cloud_share: 0
  attack_gap: 7
  chain: 5
  time_limit: 90
  stride: 170
  pair_pace: 1.4
  pair_count: 1.45
  par: 30
