# Plain stars are scarce, and a shooting star is worth three: each one is a dash away from the
# cloud.
plan:
  sky: 3
  goal: cheer
  count: 40
  gap: 1.5
  fall: 210
  cloud_share: 0.3
  tear_gap: 1.6
  shooting_gap: 2.2
  par: 40
