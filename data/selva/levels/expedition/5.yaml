# The camera wants one animal at a time out of a crowd, and fish show only at the top of a leap.
mission:
  level:
    place: 1
    task: photo
    count: 27
    crowd: 3
    parade: 7
    pair: 1.5
    gap: 3
    gift: clock
    gift_gap: 30
    cast: [{species: turtle}, {species: fish}, {species: frog}]
    par: 31
