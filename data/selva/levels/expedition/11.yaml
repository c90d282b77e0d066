# Three fliers with three ways of flying, all at once: the eye must change its pace for each
# picture.
mission:
  level:
    place: 2
    task: photo
    count: 30
    time_limit: 45
    crowd: 3
    parade: 8
    pair: 1.46
    gap: 3
    tempo: 1.15
    gift: calm
    gift_gap: 16
    cast: [{species: butterfly}, {species: toucan}, {species: monkey}]
    par: 35
