# Coffee Crisis. Lengths are canvas pixels, times are seconds, and speeds are pixels a second.
# The chosen file in presets/ is laid over this one.

player:
  speed: 90
  half_width: 4           # The box that balloons hurt is well inside the picture.
  height: 21
  cooldown: 0.2
  powered_cooldown: 0.1   # With the coffee machine.
  bullet_speed: 260
  invulnerable_time: 2.5  # On entering, and on losing a coffee.
  continue_time: 9
  most_coffees: 2
  pops_per_step: 8        # Pops for each tenth on the multiplier.
  top_multiplier: 5
  completion_bonus: 100000

balloons:
  gravity: 220
  split_jump: 95          # How fast the two halves leave upward.
  arrival_time: 1.2       # As a harmless ghost.
  forgiveness: 1.5        # How far a balloon may overlap a player.
  tempo_steps: 4          # The tempo has this many levels in a stage,
  tempo_step: 0.04        # each this much faster than the first.
  sizes:                  # 10, 16, 26 and 48 pixels across.
    - {score: 50, power: 1, menace: 1, bounce_height: 62, bouncer_speed: 42, floater_speed: 44}
    - {score: 100, power: 1, menace: 2, bounce_height: 84, bouncer_speed: 42, floater_speed: 42}
    - {score: 200, power: 2, menace: 4, bounce_height: 104, bouncer_speed: 40, floater_speed: 40}
    - {score: 400, power: 3, menace: 8, bounce_height: 122, bouncer_speed: 38, floater_speed: 36}

items:
  # The odds are for each pop. A coffee gives its points only to a player with no room for it.
  coffee: {odds: 0.006, points: 5000}
  machine: {odds: 0.004, points: 0}
  clock: {odds: 0.006, points: 0}
  cookie: {odds: 0.04, points: 1000}
  donut: {odds: 0.02, points: 2500}
  cake: {odds: 0.008, points: 5000}
  lean: 3                 # Multiplies the odds of what a struggling player lacks.
  life: 9
  reach: 18               # How near a player must come, sideways.
  machine_time: 12
  clock_time: 5
  warning_time: 2         # Before the balloons wake.

waves:
  rest: 1.5               # The least time between formations.
  impatience: 1           # How fast the threshold rises, each second that nothing is popped.
  camping_time: 15        # Whoever stands in one place this long has a small floater sent at them.
  camping_radius: 12
  pair_menace: 1.4        # With two players the threshold is higher,
  pair_power: 0.56        # and each pop is worth less.
  powerball_gap: 8        # Formations before another power ball may come,
  powerball_odds: 0.15    # and then its odds of taking each one's place.
  powerball_life: 14

tabe:
  shortest_absence: 45
  longest_absence: 80
  speed: 60
  score: 2000

# Each multiplies the balloons' tempo, the menace threshold and the odds of items.
easy: {tempo: 0.85, menace: 0.75, odds: 1.4}
normal: {tempo: 1, menace: 1, odds: 1}
hard: {tempo: 1.15, menace: 1.3, odds: 0.85}
