# Turtles and butterflies drift by slowly, and a berry is all that they want. The toucan has eaten.
mission:
  level:
    place: 1
    task: feed
    count: 28
    crowd: 6
    parade: 8
    pair: 1.8
    gap: 3
    bystander_gap: 6
    cast: [{species: turtle}, {species: butterfly}, {species: turtle}]
    par: 26
