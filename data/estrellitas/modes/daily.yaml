# `daily`: the date picks one of the plans in twists.yaml, its sky, and one more element.
outing:
  lives: 7
  second_points: 60   # For each second that is left,
  heart_points: 150   # and for each heart.
plan:                 # Every twist takes these two keys from here.
  time_limit: 120
  thunder_gap: 6
