# Cages swing wildly and are soon hauled away, so one that is begun must be finished.
mission:
  level:
    place: 3
    task: cages
    count: 9
    gap: 1.7
    tempo: 1.7
    bystander_gap: 5
    bystander: bat
    cast: [{species: jaguar}, {species: bat}, {species: monkey}]
    par: 30
