# The barge teaches machines: hit what glows, but the saws come first.
mission:
  level:
    place: 1
    task: machine
    count: 20
    gap: 5
    time_limit: 90
    par: 30
