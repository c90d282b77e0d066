# Whoever is fed leaves two little ones, which are hard to hit and go opposite ways.
mission:
  level:
    place: 1
    task: feed
    twist: splits
    count: 36
    time_limit: 45
    crowd: 4
    pair: 1.96
    gap: 4
    tempo: 1.15
    bystander: monkey
    bystander_gap: 4
    cast: [{species: turtle}, {species: toucan}, {species: butterfly}]
    par: 31
