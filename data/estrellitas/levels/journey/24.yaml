# King Thunder strikes in three places at once, and twice over when he is half won. An umbrella
# comes now and then.
plan:
  sky: 4
  goal: cheer
  boss: thunder
  count: 80
  gap: 0.45
  fall: 240
  cloud_share: 0.1
  shooting_gap: 6
  gift: shield
  gift_gap: 22
  attack_gap: 3.5
  chain: 4
  chain_time: 1.4
  time_limit: 75
