# Drones spiral in on a nest from every side, and the nearest is not always the easiest.
mission:
  level:
    place: 2
    task: guard
    count: 36
    crowd: 4
    pair: 2.48
    gap: 2
    tempo: 1.1
    bystander_gap: 4
    gift: feast
    gift_gap: 20
    par: 39
