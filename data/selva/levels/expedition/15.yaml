# One picture left on the film. Patience wins it: the butterfly slows at the ends of its flight.
mission:
  level:
    place: 3
    task: one-shot
    count: 1
    time_limit: 10
    accuracy: 50
    cast: [{species: butterfly}]
    par: 6
