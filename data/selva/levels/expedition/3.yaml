# A padlock takes three hits, so a magazine is two cages if none is wasted. Fish leap in between.
mission:
  level:
    place: 1
    task: cages
    count: 10
    crowd: 3
    pair: 1.8
    gap: 5
    bystander: fish
    bystander_gap: 2.2
    gift: clock
    gift_gap: 24
    cast: [{species: frog}, {species: turtle}, {species: monkey}]
    par: 29
