# A twin in the mirror catches stars too, and is hurt by clouds: there are two sides to watch.
plan:
  sky: 1
  goal: stars
  count: 90
  gap: 0.32
  fall: 280
  cloud_share: 0.35
  twin: 1
  chain: 4
  pair_pace: 1.1
  pair_count: 1.25
  par: 35
