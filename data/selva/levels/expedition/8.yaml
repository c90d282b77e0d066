# Monkeys are slow only between two vines, and toucans get in the way.
mission:
  level:
    place: 2
    task: feed
    count: 22
    gap: 0.8
    bystander_gap: 3.5
    cast: [{species: monkey}]
    par: 25
