# A twin in the mirror catches stars too, and is hurt by clouds: there are two sides to watch.
plan:
  sky: 3
  goal: stars
  count: 100
  gap: 0.38
  fall: 230
  cloud_share: 0.3
  twin: true
  chain: 4
  chain_time: 1.2
