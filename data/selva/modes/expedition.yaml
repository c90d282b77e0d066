# What every level of `expedition` has unless its file in levels/expedition/ says otherwise.
mission:
  level:
    time_limit: 60
    accuracy: 75
