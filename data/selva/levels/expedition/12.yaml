# The helicopter never holds still, so its weak point must be led.
mission:
  level:
    place: 2
    task: machine
    count: 21
    pair: 2.1
    gap: 3.64
    tempo: 1.05
    bystander_gap: 5
    gift: calm
    gift_gap: 20
    time_limit: 90
    par: 36
