# A coconut opens every net near it, and hurts every bat: wait for a bunch with no friend in it.
mission:
  level:
    place: 3
    task: nets
    twist: splash
    count: 72
    time_limit: 45
    crowd: 6
    parade: 10
    pair: 2.09
    gap: 3
    bystander: bat
    bystander_gap: 4.5
    cast: [{species: jaguar}, {species: monkey}, {species: frog}]
    par: 45
