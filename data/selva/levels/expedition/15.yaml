# Five trials by night. For the last there is one picture left on the film, and patience wins it.
mission:
  level:
    place: 3
    task: photo
    count: 6
    time_limit: 9.8
    crowd: 2
    pair: 2.12
    cast: [{species: jaguar}, {species: bat}]
    par: 29
  acts:
    - {place: 3, task: order, count: 6, time_limit: 9, tempo: 1.8, cast: [{species: bat}]}
    - {place: 3, task: nets, count: 8, time_limit: 9.8, crowd: 4, pair: 2.39, tempo: 1.2, bystander: bat, bystander_gap: 3, cast: [{species: jaguar}, {species: monkey}]}
    - {place: 3, task: odd, count: 6, time_limit: 8, tempo: 1.4, cast: [{species: bat}, {species: butterfly}, {species: jaguar}, {species: monkey}]}
    - {place: 3, task: one-shot, count: 1, time_limit: 10, bystander: bat, bystander_gap: 2, cast: [{species: butterfly}]}
