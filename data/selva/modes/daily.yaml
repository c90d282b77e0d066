# `daily`. The date chooses the twist, and three of these acts that suit it. Their pars are added up.
# They are roomy, as the day's contest is for the score and everyone should be able to finish.
lives: 5
mission:
  level:
    accuracy: 75
  acts:
    - {place: 1, task: feed, count: 14, par: 14, time_limit: 45, crowd: 5, parade: 6, pair: 1.8, gap: 3, bystander_gap: 5, cast: [{species: turtle}, {species: fish}]}
    - {place: 1, task: feed, count: 13, par: 14, time_limit: 45, crowd: 5, pair: 1.8, gap: 3, bystander_gap: 6, bystander: butterfly, gift: feast, gift_gap: 12, cast: [{species: frog}]}
    - {place: 2, task: feed, count: 13, par: 14, time_limit: 45, crowd: 4, pair: 1.8, gap: 3, bystander_gap: 5, gift: calm, gift_gap: 12, cast: [{species: monkey}, {species: butterfly}]}
    - {place: 3, task: feed, count: 12, par: 16, time_limit: 45, crowd: 4, pair: 1.8, gap: 3, tempo: 0.9, hazard_gap: 9, gift_gap: 14, cast: [{species: bat}, {species: frog}]}
    - {place: 1, task: photo, count: 12, par: 15, time_limit: 45, crowd: 3, pair: 1.8, gap: 3, cast: [{species: fish}, {species: frog}, {species: turtle}]}
    - {place: 2, task: photo, count: 12, par: 14, time_limit: 45, crowd: 3, parade: 5, pair: 1.8, gap: 3, cast: [{species: toucan}, {species: monkey}, {species: butterfly}]}
    - {place: 1, task: cages, count: 5, par: 16, time_limit: 45, crowd: 3, pair: 1.8, gap: 5, bystander_gap: 5, bystander: fish, cast: [{species: frog}, {species: turtle}]}
    - {place: 3, task: cages, count: 5, par: 17, time_limit: 45, crowd: 2, pair: 1.8, gap: 5, hazard_gap: 10, gift_gap: 14, cast: [{species: jaguar}, {species: bat}]}
    - {place: 2, task: nets, count: 14, par: 14, time_limit: 45, crowd: 4, parade: 6, pair: 1.8, gap: 3, bystander_gap: 6, bystander: frog, cast: [{species: monkey}, {species: toucan}]}
    - {place: 1, task: nets, count: 13, par: 15, time_limit: 45, crowd: 4, pair: 1.8, gap: 3, hazard_gap: 9, gift: feast, gift_gap: 14, cast: [{species: fish}, {species: turtle}]}
    - {place: 2, task: fire, count: 11, par: 13, time_limit: 45, crowd: 2, pair: 1.6, gap: 4, tempo: 0.7, bystander_gap: 4, gift: feast, gift_gap: 10, cast: [{species: monkey}]}
    - {place: 1, task: eggs, count: 4, par: 14, time_limit: 45, crowd: 2, pair: 1.6, gap: 9, tempo: 0.85, gift_gap: 12, cast: [{species: turtle}]}
    - {place: 2, task: guard, count: 13, par: 14, time_limit: 45, crowd: 3, pair: 1.6, gap: 4, tempo: 0.85, gift: calm, gift_gap: 12}
    - {place: 1, task: odd, count: 10, par: 12, time_limit: 45, cast: [{species: frog}, {species: turtle}, {species: fish}]}
    - {place: 2, task: order, count: 12, par: 14, time_limit: 45, cast: [{species: butterfly}]}
    - {place: 3, task: pairs, count: 16, par: 16, time_limit: 45, cast: [{species: bat}, {species: jaguar}, {species: monkey}, {species: frog}]}
    - {place: 1, task: machine, count: 14, par: 19, time_limit: 60, pair: 1.5, gap: 7, gift_gap: 16}
    - {place: 2, task: machine, count: 14, par: 20, time_limit: 60, pair: 1.5, gap: 7, tempo: 0.9, gift_gap: 16}
