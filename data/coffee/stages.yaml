# The ten stages.
#   power                       how much it takes to finish the stage
#   first_menace, last_menace   a formation comes when the menace on screen is below a threshold,
#                               which climbs from the one to the other through the stage
#   tempo                       the balloons' speed as it begins
#   scenery                     1 town, 2 harbour, 3 mountains, 4 factory
#   pool                        names from formations.yaml
stages:
  # Plain bouncers, to learn on.
  - power: 100
    first_menace: 2
    last_menace: 5
    tempo: 0.86
    scenery: 1
    pool: [giant, twins, parting, leader, trio, duo-far]
  # Processions.
  - power: 150
    first_menace: 4
    last_menace: 7
    tempo: 0.93
    scenery: 1
    pool: [parade, ducklings, stairs, caravan, follow-the-giant, giant]
  # The floaters come in from the sea.
  - power: 170
    first_menace: 5
    last_menace: 8
    tempo: 0.98
    scenery: 2
    pool: [kite, gulls, scissors, sails, arrowhead, shoal]
  # From both sides at once.
  - power: 200
    first_menace: 6
    last_menace: 10
    tempo: 1
    scenery: 2
    pool: [pincer, crossfire, nutcracker, zip, bookends, scissors]
  # Showers of small ones.
  - power: 220
    first_menace: 7
    last_menace: 11
    tempo: 1.03
    scenery: 2
    pool: [drizzle, hail, fountain, confetti, rain-cloud, shoal]
  # Giants.
  - power: 250
    first_menace: 9
    last_menace: 13
    tempo: 1.06
    scenery: 3
    pool: [boulders, odd-couple, escort, avalanche, moons, nutcracker]
  # Swarms of floaters, by night.
  - power: 270
    first_menace: 10
    last_menace: 14
    tempo: 1.08
    scenery: 3
    pool: [lattice, bats, diamond, comet, gulls, moons]
  # Production lines.
  - power: 300
    first_menace: 11
    last_menace: 16
    tempo: 1.11
    scenery: 4
    pool: [conveyor, pistons, gears, press, caravan, zip]
  # A little of everything.
  - power: 330
    first_menace: 13
    last_menace: 18
    tempo: 1.14
    scenery: 4
    pool: [avalanche, crossfire, bats, hail, odd-couple, pistons, diamond, rain-cloud, gears]
  # The Baron's best.
  - power: 380
    first_menace: 15
    last_menace: 21
    tempo: 1.17
    scenery: 4
    pool: [top-hat, moustache, three-kings, grand-finale, escort, lattice]
