# A padlock takes three hits, so a magazine is two cages if none is wasted.
mission:
  level:
    place: 1
    task: cages
    count: 10
    gap: 1.9
    cast: [{species: frog}, {species: turtle}, {species: monkey}]
    par: 25
