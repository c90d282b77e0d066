# The album has three pages: the river, the treetops and the night. Half way through each, a whole
# family files past for its picture.
mission:
  level:
    place: 1
    task: photo
    count: 10
    time_limit: 13.8
    crowd: 3
    parade: 8
    pair: 1.68
    gap: 3
    tempo: 1.15
    cast: [{species: butterfly}, {species: turtle}]
    par: 36
  acts:
    - {place: 2, task: photo, count: 10, time_limit: 13.8, crowd: 3, parade: 8, pair: 1.68, gap: 3, tempo: 1.15, gift: calm, gift_gap: 12, cast: [{species: toucan}, {species: monkey}]}
    - {place: 3, task: photo, count: 10, time_limit: 13.8, crowd: 3, parade: 8, pair: 1.68, gap: 3, tempo: 1.15, cast: [{species: frog}, {species: bat}]}
