# Drones carry nets straight across and do not come back, through a cloud of butterflies.
mission:
  level:
    place: 2
    task: nets
    count: 26
    gap: 0.8
    tempo: 1.25
    bystander_gap: 2.2
    bystander: butterfly
    cast: [{species: monkey}, {species: frog}, {species: toucan}]
    par: 30
