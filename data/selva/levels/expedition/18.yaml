# The walker holds still only at each side, and throws saws thick and fast among the bats.
mission:
  level:
    place: 3
    task: machine
    count: 30
    gap: 3.2
    tempo: 1.15
    time_limit: 90
    bystander_gap: 5
    bystander: bat
    par: 65
