# Wind: stand where a star will be, and not where it is. From here on a chain can count treble.
plan:
  sky: 2
  goal: stars
  count: 70
  gap: 0.5
  fall: 210
  cloud_share: 0.15
  wind: 110
  chain: 4
  chain_time: 1.1
