# What every level of `encore` has unless its file in levels/encore/ says otherwise.
plan:
  time_limit: 60
