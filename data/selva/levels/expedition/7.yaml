# A fire takes more water the longer it burns, so the oldest is not always the one to go for.
mission:
  level:
    place: 2
    task: fire
    count: 16
    gap: 1.9
    par: 40
