# All four bosses in a row. Each leaves a heart behind.
plan:
  sky: 1
  goal: cheer
  boss: drizzle
  bosses: 4
  count: 180
  gap: 0.45
  fall: 230
  cloud_share: 0.14
  attack_gap: 2.4
  push: 1
  chain: 4
  chain_time: 1.4
  time_limit: 130
