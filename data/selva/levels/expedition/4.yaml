# Four quick trials, of the eye and of the hand in turn. One that is failed costs a life and comes
# again.
mission:
  level:
    place: 1
    task: odd
    count: 5
    time_limit: 15
    cast: [{species: frog}, {species: turtle}, {species: fish}]
    par: 24
  acts:
    - {place: 1, task: feed, count: 7, time_limit: 16, crowd: 4, pair: 1.7, bystander_gap: 4, cast: [{species: fish}]}
    - {place: 1, task: photo, count: 6, time_limit: 15, crowd: 3, pair: 1.6, cast: [{species: turtle}, {species: frog}, {species: butterfly}]}
    - {place: 1, task: cages, count: 2, time_limit: 15, crowd: 3, pair: 2, gap: 5, bystander_gap: 4, cast: [{species: monkey}, {species: frog}]}
