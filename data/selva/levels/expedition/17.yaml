# Cages swing wildly and are soon hauled away, so one that is begun must be finished.
mission:
  level:
    place: 3
    task: cages
    count: 13
    time_limit: 50.1
    crowd: 4
    pair: 2.36
    gap: 5
    tempo: 1.4
    bystander: bat
    bystander_gap: 5
    gift: calm
    gift_gap: 15
    cast: [{species: jaguar}, {species: bat}, {species: monkey}]
    par: 45
