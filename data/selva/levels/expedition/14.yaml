# Bats zigzag, so the place to aim is where they turn, and supper keeps catching fire.
mission:
  level:
    place: 3
    task: feed
    count: 28
    time_limit: 45
    crowd: 5
    parade: 9
    pair: 2.08
    gap: 3
    bystander: frog
    bystander_gap: 5
    hazard_gap: 8
    cast: [{species: bat}]
    par: 32
