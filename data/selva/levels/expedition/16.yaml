# The watch must pick the stranger out of each ring of animals, while fires break out all round it
# and cannot wait.
mission:
  level:
    place: 3
    task: odd
    count: 21
    time_limit: 50
    pair: 1.76
    tempo: 1.1
    hazard: fire
    hazard_gap: 3
    cast: [{species: bat}, {species: jaguar}, {species: frog}, {species: monkey}]
    par: 38
