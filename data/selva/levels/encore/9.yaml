# The blaze runs from the river to the treetops and on into the night. Each place is well alight
# from the start, and every fire that grows lights another.
mission:
  level:
    place: 1
    task: fire
    twist: wildfire
    count: 6
    time_limit: 22
    crowd: 4
    pair: 2.2
    gap: 3
    tempo: 0.82
    bystander: frog
    bystander_gap: 5
    par: 34
  acts:
    - {place: 2, task: fire, twist: wildfire, count: 6, time_limit: 22, crowd: 4, pair: 2.2, gap: 3, tempo: 0.82, bystander: monkey, bystander_gap: 5}
    - {place: 3, task: fire, twist: wildfire, count: 6, time_limit: 22, crowd: 4, pair: 2.2, gap: 3, tempo: 0.82, bystander: bat, bystander_gap: 5, gift: feast, gift_gap: 10}
