# Every fire that grows lights another, so a slow start is never made up without the feast.
mission:
  level:
    place: 2
    task: fire
    twist: wildfire
    count: 30
    crowd: 2
    pair: 2.93
    gap: 2.5
    tempo: 0.82
    bystander: monkey
    bystander_gap: 5
    gift: feast
    gift_gap: 15
    par: 38
