# The jaguar shows for a moment from one of three bushes, and then the camera wants a bat instead.
mission:
  level:
    place: 3
    task: photo
    count: 32
    time_limit: 45
    crowd: 2
    pair: 1.86
    gap: 0.7
    tempo: 1.1
    gift: clock
    gift_gap: 26
    cast: [{species: jaguar}, {species: bat}, {species: jaguar}, {species: frog}]
    par: 44
