# Fires cannot wait, and bats keep crossing in front of them.
mission:
  level:
    place: 3
    task: fire
    count: 20
    gap: 1.6
    bystander_gap: 1.8
    bystander: bat
    par: 40
