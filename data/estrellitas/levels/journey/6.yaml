# Stars count only when they are carried under Drizzle, and that is where she sobs a fan of tears.
plan:
  sky: 1
  goal: cheer
  boss: drizzle
  count: 75
  gap: 0.62
  fall: 230
  cloud_share: 0
  attack_gap: 6.5
  chain: 5
  time_limit: 90
  stride: 210
  pair_pace: 1.9
  pair_count: 1.85
  par: 30
outing:
  lives: 5   # The first boss is kind to beginners.
