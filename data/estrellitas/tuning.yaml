# Caza de Estrellitas. Lengths are CSS pixels, times are seconds, and speeds are pixels a second.
duration: 30
lives: 3
star_points: 10
star_share: 0.78    # The rest are clouds.

# The gap between objects shrinks steadily from the first to the last.
first_gap: 0.62
last_gap: 0.28
slowest_fall: 145
fastest_fall: 225
fall_boost: 0.15    # How much faster they fall by the end of the round.

bag_height: 92      # Above the bottom.
bag_margin: 52      # From each side.
bag_speed: 430      # Or `bag_widths` window widths a second, if that is more.
bag_widths: 0.6

# An object is caught when it is nearer to the bag than this, both ways.
reach_y: 34
star_reach_x: 42
cloud_reach_x: 44
