# Four trials in the treetops, which bring numbers to hit in order on a wheel that turns.
mission:
  level:
    place: 2
    task: order
    count: 6
    time_limit: 8.4
    cast: [{species: butterfly}]
    par: 25
  acts:
    - {place: 2, task: fire, count: 5, time_limit: 9.3, tempo: 0.75, crowd: 2, pair: 1.73, bystander_gap: 4}
    - {place: 2, task: odd, count: 6, time_limit: 8.4, pair: 1.16, cast: [{species: monkey}, {species: toucan}, {species: butterfly}, {species: frog}]}
    - {place: 2, task: feed, count: 7, time_limit: 9.3, crowd: 5, pair: 1.73, tempo: 1.2, bystander: monkey, bystander_gap: 3, cast: [{species: toucan}]}
