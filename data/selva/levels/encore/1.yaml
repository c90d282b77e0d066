# Eggs must be kept in the air, several at once, until the third hit hatches each.
mission:
  level:
    place: 1
    task: eggs
    count: 11
    crowd: 2
    pair: 1.91
    gap: 3.04
    bystander_gap: 5
    gift: calm
    gift_gap: 18
    cast: [{species: turtle}, {species: toucan}]
    par: 30
