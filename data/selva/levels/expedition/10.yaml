# Drones carry nets across and do not come back, while their masters throw saws from the side.
mission:
  level:
    place: 2
    task: nets
    count: 32
    time_limit: 45
    crowd: 4
    parade: 6
    pair: 1.86
    gap: 3
    tempo: 1.1
    bystander: butterfly
    bystander_gap: 4.5
    hazard: saw
    hazard_gap: 7
    cast: [{species: monkey}, {species: frog}, {species: toucan}]
    par: 33
