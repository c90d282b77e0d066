# Turtles drift by slowly, and a berry is all that they want.
mission:
  level:
    place: 1
    task: feed
    count: 22
    gap: 0.9
    cast: [{species: turtle}]
    par: 30
