# A fire takes more water the longer it burns, so the oldest is not always the one to go for.
mission:
  level:
    place: 2
    task: fire
    count: 28
    crowd: 2
    pair: 2.7
    gap: 3
    tempo: 0.86
    bystander: monkey
    bystander_gap: 2.5
    gift: feast
    gift_gap: 20
    par: 38
