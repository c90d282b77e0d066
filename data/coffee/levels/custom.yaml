# Every level that a player makes is laid over this file, and a link holds only how its level differs
# from it. So it must never change, and no mod can change it. A key that it lacks has its schema's
# default. Its own level is what the editor starts with.
level:
  par: 45
  balloons:
    - {kind: bouncer, size: 3, x: 100}
player: {most_coffees: 3, invulnerable_time: 2}
balloons:
  sizes:                  # 10, 16, 26 and 48 pixels across.
    - {score: 50, power: 1, menace: 1, bounce_height: 62, bouncer_speed: 42, floater_speed: 44}
    - {score: 100, power: 1, menace: 2, bounce_height: 84, bouncer_speed: 42, floater_speed: 42}
    - {score: 200, power: 2, menace: 4, bounce_height: 104, bouncer_speed: 40, floater_speed: 40}
    - {score: 400, power: 3, menace: 8, bounce_height: 122, bouncer_speed: 38, floater_speed: 36}
items:
  coffee: {odds: 0, points: 5000}
  machine: {odds: 0.004}
  clock: {odds: 0.003}
  cookie: {odds: 0.04, points: 1000}
  donut: {odds: 0.02, points: 2500}
  cake: {odds: 0.008, points: 5000}
easy: {tempo: 0.85, menace: 0.75, odds: 1.4}
hard: {tempo: 1.15, menace: 1.3, odds: 0.85}
rooms:
  revive_time: 2
  rush_hits: 16
  rush_time: 10
  pair_boss_health: 1.9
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
