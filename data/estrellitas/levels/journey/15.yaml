# Slow clouds gather in a queue over the bag and follow it about, so the player leads them away and
# doubles back for the stars.
plan:
  sky: 3
  goal: stars
  count: 85
  gap: 0.49
  fall: 150
  cloud_share: 0.2
  chase: 80
  chain: 6
  chain_top: 4
  stride: 220
  pair_pace: 1.25
  pair_count: 1.4
  par: 30
