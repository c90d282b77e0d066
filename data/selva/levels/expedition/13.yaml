# The jaguar shows for a moment from one of three bushes: a test of reflexes alone.
mission:
  level:
    place: 3
    task: photo
    count: 16
    gap: 1.5
    tempo: 1.2
    cast: [{species: jaguar}]
    par: 30
