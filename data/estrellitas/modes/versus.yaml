# Each round of `versus`, with the keys of a level. A star is a point, a big or shooting one is three,
# and a cloud costs two.
plan:
  time_limit: 25
  gap: 0.36
  fall: 220
  cloud_share: 0.18
  big_star_gap: 4.5   # These fall near the middle, to be fought over.
  shooting_gap: 9
