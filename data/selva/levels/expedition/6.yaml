# The barge teaches machines: hit what glows, but the saws come first.
mission:
  level:
    place: 1
    task: machine
    count: 23
    pair: 1.9
    gap: 8
    tempo: 0.85
    bystander: fish
    bystander_gap: 4.5
    gift_gap: 24
    time_limit: 90
    par: 26
