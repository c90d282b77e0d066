# All four bosses in a row. Each leaves a heart behind.
plan:
  sky: 1
  goal: cheer
  boss: drizzle
  bosses: 4
  count: 180
  gap: 0.5
  fall: 310
  cloud_share: 0.11
  attack_gap: 2.8
  push: 1
  chain: 5
  time_limit: 130
  stride: 200
  pair_pace: 1.4
  pair_count: 1.5
  par: 75
