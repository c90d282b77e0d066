# What `encore` changes in tuning.yaml. Each level is a file in levels/encore/.
items:
  coffee: {odds: 0}
  clock: {odds: 0.003}
rooms: {rush_hits: 12, rush_time: 12, revive_time: 3}
