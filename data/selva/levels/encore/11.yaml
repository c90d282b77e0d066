# A coconut opens every net near it, and hurts every bat: wait for a bunch with no friend in it.
mission:
  level:
    place: 3
    task: nets
    twist: splash
    count: 48
    time_limit: 45
    crowd: 6
    parade: 10
    pair: 1.8
    gap: 3
    bystander: bat
    bystander_gap: 3.5
    cast: [{species: jaguar}, {species: monkey}, {species: frog}]
