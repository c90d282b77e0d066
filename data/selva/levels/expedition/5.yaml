# The camera wants one animal at a time, and fish show only at the top of a leap.
mission:
  level:
    place: 1
    task: photo
    count: 18
    gap: 0.8
    cast: [{species: fish}, {species: turtle}, {species: frog}]
    par: 30
