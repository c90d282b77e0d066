# Three fliers with three ways of flying, all at once: the eye must change its pace for each
# picture.
mission:
  level:
    place: 2
    task: photo
    count: 18
    gap: 0.9
    tempo: 1.15
    cast: [{species: butterfly}, {species: toucan}, {species: monkey}]
    par: 35
