# Each animal on the wheel has a twin, and the second wheel spins and is seen in a mirror.
mission:
  level:
    place: 2
    task: pairs
    count: 16
    time_limit: 17.7
    pair: 1.4
    cast: [{species: monkey}, {species: frog}, {species: toucan}, {species: butterfly}]
    par: 28
    accuracy: 70
  acts:
    - {place: 1, task: pairs, twist: mirror, count: 16, time_limit: 18.5, pair: 1.4, tempo: 1.4, cast: [{species: turtle}, {species: fish}, {species: frog}, {species: butterfly}]}
