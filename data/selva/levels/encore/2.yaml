# The hungry fill up and the full grow hungry, so a sign that shakes is not to be trusted.
mission:
  level:
    place: 1
    task: feed
    twist: fickle
    count: 35
    time_limit: 45
    crowd: 4
    pair: 2.13
    gap: 3
    cast: [{species: turtle}, {species: butterfly}, {species: frog}]
    par: 33
