# Drones spiral in on a nest from every side, and the nearest is not always the easiest.
mission:
  level:
    place: 2
    task: guard
    count: 36
    crowd: 3
    pair: 1.8
    gap: 1.3
    bystander_gap: 4
    gift: feast
    gift_gap: 20
