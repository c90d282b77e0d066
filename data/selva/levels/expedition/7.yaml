# A fire takes more water the longer it burns, so the oldest is not always the one to go for.
mission:
  level:
    place: 2
    task: fire
    count: 24
    crowd: 2
    pair: 1.8
    gap: 2
    bystander: monkey
    bystander_gap: 4
    gift: feast
    gift_gap: 20
