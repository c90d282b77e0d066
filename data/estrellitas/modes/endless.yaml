# `endless`: each wave is one of the plans in twists.yaml, or a boss. The first waves have only the
# first few twists.
outing:
  second_points: 20   # For each second that is left of a wave.
endless:
  boss_every: 4       # Waves.
  wave_time: 26       # Seconds.
  first_count: 0.3    # The share of its plan's count that the first wave asks for,
  count_step: 0.03    # and how much more each later one does.
  pace_step: 0.035    # By this share of the plan's, each wave falls faster and thicker,
  cloud_step: 0.006   # and by this much a cloud is likelier.
  spice_from: 5       # From this wave on, each has thunder and one more element.
  gentle_waves: 8     # With Peques no heart is lost, and the run ends after so many.
  starts_with: []     # For trying upgrades out, such as [{upgrade: wings}].
plan:                 # A boss's wave.
  goal: cheer
  count: 95
  time_limit: 45
  gap: 0.55
  fall: 220
  stride: 210
  cloud_share: 0.08
  attack_gap: 3
  push: 1
  chain: 5
  pair_pace: 1.6
  pair_count: 1.6
