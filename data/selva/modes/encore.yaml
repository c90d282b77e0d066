# What every level of `encore` has unless its file in levels/encore/ says otherwise.
mission:
  level:
    time_limit: 60
    accuracy: 75
