# In the dark there are only shapes: the bat and the frog are hungry, and the butterfly is not.
mission:
  level:
    place: 3
    task: feed
    twist: dark
    count: 39
    time_limit: 45
    crowd: 5
    pair: 2.13
    gap: 3
    bystander: butterfly
    bystander_gap: 3
    gift: clock
    gift_gap: 30
    cast: [{species: bat}, {species: frog}]
    par: 37
