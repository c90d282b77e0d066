# A ten-second trial of the eye, and not of the hand.
mission:
  level:
    place: 1
    task: odd
    count: 4
    time_limit: 10
    cast: [{species: frog}, {species: turtle}, {species: fish}]
    par: 6
