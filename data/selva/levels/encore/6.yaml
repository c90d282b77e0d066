# Each animal on the wheel has a twin, and the second wheel spins and is seen in a mirror.
mission:
  level:
    place: 2
    task: pairs
    count: 16
    time_limit: 20
    pair: 1.2
    cast: [{species: monkey}, {species: frog}, {species: toucan}, {species: butterfly}]
  acts:
    - {place: 1, task: pairs, twist: mirror, count: 16, time_limit: 21, pair: 1.2, tempo: 1.4, cast: [{species: turtle}, {species: fish}, {species: frog}, {species: butterfly}]}
