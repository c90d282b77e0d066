# Fires cannot wait, bats keep crossing in front of them, and half way through a whole row catches.
mission:
  level:
    place: 3
    task: fire
    count: 28
    crowd: 2
    parade: 3
    pair: 2.96
    gap: 3
    tempo: 0.93
    bystander: bat
    bystander_gap: 2.2
    gift: feast
    gift_gap: 16
    par: 41
