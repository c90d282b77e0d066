# Each cage has a shield that opens and shuts, so three hits mean going from one to another.
mission:
  level:
    place: 2
    task: cages
    twist: shields
    count: 12
    time_limit: 50
    crowd: 3
    pair: 2.39
    gap: 5
    bystander_gap: 5
    gift: calm
    gift_gap: 20
    cast: [{species: monkey}, {species: jaguar}, {species: toucan}]
    par: 39
