# What `story` changes in tuning.yaml and rooms.yaml. Each level is a file in levels/story/.
items:
  coffee: {odds: 0}
  clock: {odds: 0.003}
player: {invulnerable_time: 2}
rooms: {rush_hits: 16, rush_time: 10, revive_time: 2}
