# A gale blows every shot aside, and keeps changing its mind.
mission:
  level:
    place: 2
    task: nets
    twist: wind
    count: 43
    time_limit: 45
    crowd: 4
    parade: 6
    pair: 2.02
    gap: 3
    bystander: butterfly
    bystander_gap: 4
    cast: [{species: toucan}, {species: monkey}, {species: frog}]
    par: 37
