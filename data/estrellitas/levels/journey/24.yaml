# King Thunder strikes in three places at once, and twice over when he is half won. An umbrella
# comes now and then.
plan:
  sky: 4
  goal: cheer
  boss: thunder
  count: 75
  gap: 0.44
  fall: 330
  cloud_share: 0.26
  gift: shield
  gift_gap: 30
  attack_gap: 2
  chain: 5
  time_limit: 75
  stride: 220
  pair_pace: 1.7
  pair_count: 1.65
  par: 40
