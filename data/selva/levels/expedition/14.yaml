# Bats zigzag, so the place to aim is where they turn.
mission:
  level:
    place: 3
    task: feed
    count: 24
    gap: 0.65
    tempo: 1
    cast: [{species: bat}]
    par: 25
