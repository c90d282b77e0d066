# The helicopter never holds still, so its weak point must be led.
mission:
  level:
    place: 2
    task: machine
    count: 24
    gap: 4.4
    tempo: 1.05
    time_limit: 90
    par: 35
