# Every fire that grows lights another, so a slow start is never made up without the feast.
mission:
  level:
    place: 2
    task: fire
    twist: wildfire
    count: 34
    crowd: 2
    pair: 1.8
    gap: 2.4
    bystander: monkey
    bystander_gap: 5
    gift: feast
    gift_gap: 15
