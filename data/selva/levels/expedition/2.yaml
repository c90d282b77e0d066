# Frogs leap and then sit, so the player learns to wait for the pause. A dragonfly brings a feast.
mission:
  level:
    place: 1
    task: feed
    count: 31
    crowd: 6
    pair: 1.8
    gap: 3
    bystander: butterfly
    bystander_gap: 4.5
    gift: feast
    gift_gap: 22
    cast: [{species: frog}]
    par: 29
