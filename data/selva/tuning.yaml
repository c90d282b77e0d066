# Guardián de la Selva. The field is 800 by 720; times are seconds, and speeds are units a second.
duration: 60
lives: 3
goal: 500
life_bonus: 50      # In the final score, for each life left,
second_bonus: 10    # and for each second left after a win.
accuracy_base: 50   # The sum is then multiplied by this plus the accuracy, in percent,
difficulty_base: 80 # and by this plus a step for each level.
difficulty_step: 20

rounds: 6
reload_time: 0.9
flight_time: 0.08
hit_time: 0.05      # How long a shot can hit for, once it has arrived.

rare_one_in: 25
owl_gravity: 300

# A target's radius is a little more than its picture's, and the toucan's a little less.
dragonfly: {radius: 50, hit_points: 5}
rare: {radius: 42, hit_points: 5, hit_lives: 1}
owl: {radius: 60, hit_points: 10, escape_lives: -1}
toucan: {radius: 52, hit_points: -25, hit_lives: -1, escape_points: 20}

# More animals mean more points, so the harder levels also make toucans, which pay best, rarer.
# Owl and toucan gaps are averages. `size` scales dragonflies and owls.
levels:
  - {dragonfly_gap: 0.6, dragonfly_speed: 130, owl_gap: 5.5, owl_tempo: 0.8, toucan_gap: 3, toucan_size: 0.85, toucan_speed: 200}
  - {dragonfly_gap: 0.55, dragonfly_speed: 160, owl_gap: 5, owl_tempo: 0.95, toucan_gap: 3.6, toucan_size: 0.95, toucan_speed: 190}
  - {dragonfly_gap: 0.5, dragonfly_speed: 195, owl_gap: 4.5, owl_tempo: 1.15, toucan_gap: 4.3, toucan_size: 1.05, toucan_speed: 180}
  - {dragonfly_gap: 0.47, dragonfly_speed: 230, owl_gap: 4.1, owl_tempo: 1.35, toucan_gap: 4.8, toucan_size: 1.2, toucan_speed: 170}
  - {dragonfly_gap: 0.44, dragonfly_speed: 300, owl_gap: 3.7, owl_tempo: 1.85, toucan_gap: 6, toucan_size: 1.35, toucan_speed: 160}
peques: {size: 1.6, dragonfly_gap: 1.1, dragonfly_speed: 70, owl_gap: 6, owl_tempo: 0.5, toucan_gap: 5, toucan_size: 1.2, toucan_speed: 120}
