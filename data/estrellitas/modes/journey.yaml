# What every level of `journey` has unless its file in levels/journey/ says otherwise.
plan:
  time_limit: 60
