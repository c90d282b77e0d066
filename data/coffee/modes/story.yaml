# What `story` changes in tuning.yaml. Each level is a file in levels/story/.
items:
  coffee: {odds: 0.004}
  clock: {odds: 0.012}
