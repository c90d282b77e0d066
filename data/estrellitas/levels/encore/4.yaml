# Each wall of cloud floods all the ground but its gap, so the bag must wade from one dry patch to
# the next.
plan:
  sky: 2
  goal: stars
  count: 44
  pattern: gates
  gap: 1.6
  fall: 320
  puddle_time: 0.9
  chain: 3
  pair_pace: 0.94
  pair_count: 0.7
  par: 32
  chain_top: 4
