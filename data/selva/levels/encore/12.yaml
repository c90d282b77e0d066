# All three machines in a row: the barge in a gale, the helicopter behind a shield, and the walker
# among fires.
mission:
  level:
    place: 1
    task: machine
    twist: wind
    count: 16
    pair: 1.8
    gap: 4.5
    bystander: fish
    bystander_gap: 5
    gift_gap: 30
  acts:
    - {place: 2, task: machine, twist: shields, count: 14, pair: 1.8, gap: 5.5, bystander_gap: 6, gift_gap: 30, time_limit: 60}
    - {place: 3, task: machine, count: 20, pair: 1.8, gap: 6, tempo: 1.1, hazard_gap: 11, gift_gap: 30, time_limit: 60}
