# `endless`. A wave that is not finished in time costs a life.
mission:
  endless:
    boss_every: 4      # Waves. The machines among the acts come in turn.
    twists_from: 5     # From this wave on, the seed may give one a twist.
    gentle_waves: 12   # The little ones cannot lose, and win after so many.
    count_step: 0.11   # Each wave adds this share of an act's count,
    tempo_step: 0.03   # and this share of its tempo, until that has doubled.
    starts_with: []    # For trying upgrades out, such as [{upgrade: owl}].
  # This follows each machine that is stopped.
  level: {place: 1, task: choose, count: 1, time_limit: 15}
  # The first wave is one of the first five, and each wave opens one more.
  acts:
    - {place: 1, task: feed, count: 11, time_limit: 20, crowd: 5, parade: 6, pair: 1.8, gap: 3, bystander_gap: 4, cast: [{species: turtle}, {species: fish}]}
    - {place: 2, task: nets, count: 11, time_limit: 20, crowd: 4, pair: 1.8, gap: 3, bystander_gap: 4, bystander: butterfly, gift: feast, gift_gap: 18, cast: [{species: monkey}, {species: toucan}]}
    - {place: 1, task: cages, count: 4, time_limit: 21, crowd: 3, pair: 1.8, gap: 5, bystander_gap: 4, bystander: fish, gift: clock, gift_gap: 20, cast: [{species: frog}, {species: turtle}]}
    - {place: 2, task: photo, count: 10, time_limit: 20, crowd: 3, pair: 1.7, gap: 3, gift: clock, gift_gap: 20, cast: [{species: toucan}, {species: monkey}, {species: butterfly}]}
    - {place: 2, task: fire, count: 8, time_limit: 21, crowd: 2, pair: 1.9, gap: 3, bystander_gap: 4, gift: feast, gift_gap: 18}
    - {place: 1, task: odd, count: 7, time_limit: 15, cast: [{species: frog}, {species: turtle}, {species: fish}]}
    - {place: 3, task: feed, count: 9, time_limit: 20, crowd: 4, pair: 1.8, gap: 3, hazard_gap: 8, gift: calm, gift_gap: 16, cast: [{species: bat}, {species: frog}]}
    - {place: 2, task: guard, count: 10, time_limit: 21, crowd: 3, pair: 1.8, gap: 3, tempo: 0.9, gift: calm, gift_gap: 16}
    - {place: 2, task: order, count: 7, time_limit: 15, cast: [{species: butterfly}]}
    - {place: 1, task: eggs, count: 3, time_limit: 21, crowd: 2, pair: 1.7, gap: 9, tempo: 0.85, gift_gap: 30, cast: [{species: turtle}]}
    - {place: 3, task: pairs, count: 8, time_limit: 16, cast: [{species: bat}, {species: jaguar}, {species: monkey}, {species: frog}]}
    - {place: 2, task: feed, count: 10, time_limit: 20, crowd: 4, parade: 8, pair: 1.8, gap: 3, bystander_gap: 3, cast: [{species: monkey}, {species: butterfly}]}
    - {place: 3, task: photo, count: 8, time_limit: 20, crowd: 2, pair: 1.6, gap: 3, gift: clock, gift_gap: 20, cast: [{species: jaguar}, {species: bat}]}
    - {place: 1, task: nets, count: 9, time_limit: 20, crowd: 4, parade: 6, pair: 1.8, gap: 3, hazard: saw, hazard_gap: 7, cast: [{species: fish}, {species: turtle}]}
    - {place: 1, task: machine, count: 12, time_limit: 40, pair: 1.8, gap: 6, gift_gap: 40}
    - {place: 2, task: machine, count: 12, time_limit: 40, pair: 1.8, gap: 6, bystander_gap: 6, gift_gap: 40}
    - {place: 3, task: machine, count: 12, time_limit: 40, pair: 1.8, gap: 6, bystander_gap: 6, bystander: bat, gift_gap: 40}
