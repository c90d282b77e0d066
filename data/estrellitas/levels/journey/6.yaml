# Stars count only when they are carried under Drizzle, and that is where she sobs a fan of tears.
plan:
  sky: 1
  goal: cheer
  boss: drizzle
  count: 50
  gap: 0.55
  fall: 190
  cloud_share: 0
  attack_gap: 4.5
  chain: 4
  chain_top: 2
  chain_time: 1.3
  time_limit: 90
