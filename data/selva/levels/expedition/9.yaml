# Four trials in the treetops, which bring numbers to hit in order on a wheel that turns.
mission:
  level:
    place: 2
    task: order
    count: 6
    time_limit: 10
    cast: [{species: butterfly}]
  acts:
    - {place: 2, task: fire, count: 5, time_limit: 10, crowd: 3, pair: 1.7, bystander_gap: 4}
    - {place: 2, task: odd, count: 6, time_limit: 10, pair: 1.2, cast: [{species: monkey}, {species: toucan}, {species: butterfly}, {species: frog}]}
    - {place: 2, task: feed, count: 7, time_limit: 10, crowd: 5, pair: 1.8, tempo: 1.2, bystander: monkey, bystander_gap: 3, cast: [{species: toucan}]}
