# All three machines in a row: the barge in a gale, the helicopter behind a shield, and the walker
# among fires.
mission:
  level:
    place: 1
    task: machine
    twist: wind
    count: 13
    pair: 1.99
    gap: 3.36
    bystander: fish
    bystander_gap: 5
    gift_gap: 40
    time_limit: 90
    par: 55
  acts:
    - {place: 2, task: machine, twist: shields, count: 10, pair: 1.99, gap: 4, bystander_gap: 6, gift_gap: 40, time_limit: 90}
    - {place: 3, task: machine, count: 14, pair: 1.99, gap: 5.2, tempo: 1.1, hazard_gap: 13, gift_gap: 40, time_limit: 90}
