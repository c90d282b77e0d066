# There are two berries, and only a hit gives one back, so the fish must be taken at the very top.
mission:
  level:
    place: 1
    task: feed
    twist: scarce
    count: 25
    time_limit: 45
    crowd: 4
    parade: 8
    pair: 2.09
    gap: 3
    bystander: turtle
    bystander_gap: 5
    cast: [{species: fish}]
    par: 27
