# The crossest cloud has all of it: tears, thunder, wind and followers. An umbrella comes now and
# then.
plan:
  sky: 4
  goal: cheer
  count: 46
  gap: 0.45
  fall: 240
  cloud_share: 0.24
  tear_gap: 1.1
  thunder_gap: 4
  wind: 90
  chase: 50
  shooting_gap: 5
  gift: shield
  gift_gap: 22
  par: 45
