# Frogs leap and then sit, so the player learns to wait for the pause.
mission:
  level:
    place: 1
    task: feed
    count: 22
    gap: 0.8
    tempo: 1.1
    cast: [{species: frog}]
    par: 25
