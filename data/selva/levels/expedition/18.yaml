# The walker holds still only at each side, and throws saws thick and fast among the bats.
mission:
  level:
    place: 3
    task: machine
    count: 23
    pair: 1.97
    gap: 4.17
    tempo: 1.15
    bystander: bat
    bystander_gap: 5
    gift_gap: 28
    time_limit: 90
    par: 38
