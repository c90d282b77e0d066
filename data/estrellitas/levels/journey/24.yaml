# King Thunder strikes in three places at once, and twice over when he is half won. An umbrella
# comes now and then.
plan:
  sky: 4
  goal: cheer
  boss: thunder
  count: 80
  gap: 0.48
  fall: 320
  cloud_share: 0.16
  gift: shield
  gift_gap: 22
  attack_gap: 3
  chain: 5
  time_limit: 75
  stride: 220
  pair_pace: 1.7
  pair_count: 1.5
  par: 40
