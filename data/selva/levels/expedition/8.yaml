# Monkeys are slow only between two vines, and half way through the whole troop swings by.
mission:
  level:
    place: 2
    task: feed
    count: 35
    time_limit: 45
    crowd: 5
    parade: 9
    pair: 2.03
    gap: 3
    bystander_gap: 2.8
    gift: calm
    gift_gap: 18
    cast: [{species: monkey}, {species: monkey}, {species: frog}]
    par: 37
