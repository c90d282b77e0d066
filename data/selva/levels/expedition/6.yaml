# The barge teaches machines: hit what glows, but the saws come first.
mission:
  level:
    place: 1
    task: machine
    count: 24
    pair: 1.7
    gap: 5.4
    bystander: fish
    bystander_gap: 4
    gift_gap: 26
    time_limit: 90
