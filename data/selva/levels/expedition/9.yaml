# A ten-second trial: numbers in order, on a wheel that turns.
mission:
  level:
    place: 2
    task: order
    count: 6
    time_limit: 10
    cast: [{species: butterfly}]
    par: 7
