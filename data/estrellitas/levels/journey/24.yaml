# King Thunder strikes in three places at once, and twice over when he is half won. An umbrella
# comes now and then.
plan:
  sky: 4
  goal: cheer
  boss: thunder
  count: 60
  gap: 0.57
  fall: 390
  cloud_share: 0.34
  gift: shield
  gift_gap: 30
  attack_gap: 2
  chain: 5
  time_limit: 75
  stride: 170
  pair_pace: 1.3
  pair_count: 1.9
  par: 40
