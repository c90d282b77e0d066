# What `story` changes in tuning.yaml. Each level is a file in levels/story/.
items:
  coffee: {odds: 0.002}
  clock: {odds: 0.006}
rooms: {rush_hits: 12, rush_time: 12}
