# Frogs leap and then sit, so the player learns to wait for the pause. A dragonfly brings a feast.
mission:
  level:
    place: 1
    task: feed
    count: 36
    crowd: 6
    pair: 1.7
    gap: 3
    tempo: 1.1
    bystander: butterfly
    bystander_gap: 4.5
    gift: feast
    gift_gap: 22
    cast: [{species: frog}]
