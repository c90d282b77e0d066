# What the modes with rooms share. Lengths are canvas pixels, times are seconds, and speeds are
# pixels a second.

player: {most_coffees: 3}

rooms:
  easy_coffees: 3         # What a player starts with; one fewer each for two. Each takes one hit.
  normal_coffees: 2
  hard_coffees: 1
  revive_time: 1.2        # For which a player must stand by a fallen partner,
  revive_reach: 22        # this near. It is twice as long after a second fall, and so on.

  block_bounce: 0.65      # As shares of a bounce from the floor.
  awning_bounce: 1.1
  belt_speed: 40
  ice_grip: 0.07          # The share of the way to the wanted speed that a tick on ice makes up.

  armour_hits: 5
  seeker_speed: 45
  dart_speed: 150
  fuse_time: 1.1
  blast_radius: 52
  rising_time: 8          # For dough to grow by a size.
  hive_hits: 8
  hive_time: 3            # From one floater to the next.

  steam_pierces: 3
  wire_pops: 4
  wire_time: 5            # For which it stays stuck.
  rush_hits: 0            # This many more hits than misses earn triple shots,
  rush_time: 5            # for this long. With 0 there are no rushes.
  beans: 0                # The shots that a gun holds; 0 if it never runs out.
  bean_time: 1            # For a spent one to come back. A hit gives it back at once.

  second_bonus: 100       # Points for each second under a level's par.
  boss_hit_score: 100
  boss_score: 10000
  warning_time: 1.1       # From announcing an attack to making it.
  boss_shot_speed: 120
  pair_boss_health: 1.9

  # `health` is in hits, and each of the three phases has a third of it. In a phase, a boss roams at
  # `speed` for `rest` seconds between attacks. One that `guards` shuts its weak points to attack.
  bosses:
    - health: 120         # Queen Tabe
      phases:
        - {weak: belly, speed: 30, rest: 2.6, attacks: [{kind: dive}, {kind: balloons, count: 1, size: 2}]}
        - {weak: belly, speed: 40, rest: 2.2, attacks: [{kind: volley, count: 3}, {kind: dive}, {kind: balloons, count: 2, size: 2}]}
        - {weak: belly, speed: 52, rest: 1.5, attacks: [{kind: dive}, {kind: volley, count: 5}, {kind: balloons, count: 3, balloon: floater, size: 1}, {kind: dive}]}
    - health: 120         # Captain Tila
      phases:
        - {weak: belly, guards: true, speed: 26, rest: 3, attacks: [{kind: columns, count: 1}, {kind: volley, count: 3}]}
        - {weak: belly, guards: true, speed: 34, rest: 2.8, attacks: [{kind: columns, count: 3}, {kind: balloons, count: 1, balloon: armoured, size: 2}, {kind: volley, count: 5}]}
        - {weak: belly, guards: true, speed: 42, rest: 2.4, attacks: [{kind: columns, count: 5}, {kind: balloons, count: 2, balloon: bomb}, {kind: sweep}]}
    - health: 135         # Nubarrón
      phases:
        - {weak: sides, speed: 30, rest: 2.4, attacks: [{kind: curtain}, {kind: columns, count: 1}]}
        - {weak: sides, speed: 40, rest: 2, attacks: [{kind: balloons, count: 2, balloon: seeker}, {kind: curtain}, {kind: columns, count: 3}]}
        - {weak: sides, speed: 54, rest: 1.4, attacks: [{kind: columns, count: 5}, {kind: curtain}, {kind: balloons, count: 2, balloon: floater, size: 2}, {kind: volley, count: 5}]}
    - health: 170         # Baron Descafeinado
      phases:
        - {weak: sides, speed: 40, rest: 1.8, attacks: [{kind: volley, count: 5}, {kind: balloons, count: 2, balloon: armoured, size: 2}, {kind: sweep}]}
        - {weak: belly, guards: true, speed: 36, rest: 2.6, attacks: [{kind: columns, count: 5}, {kind: balloons, count: 2, balloon: dough, size: 2}, {kind: curtain}, {kind: balloons, count: 2, balloon: bomb}]}
        - {weak: belly, speed: 60, rest: 1, attacks: [{kind: dive}, {kind: curtain}, {kind: balloons, count: 2, balloon: seeker}, {kind: sweep}, {kind: volley, count: 7}]}
