# A match is five of these trials, drawn by the seed. Each lasts ten seconds, and has a level's keys.
mission:
  trials:
    - {place: 1, task: feed, gap: 0.75, tempo: 1.4, cast: [{species: frog}]}
    - {place: 1, task: odd, cast: [{species: turtle}, {species: frog}, {species: fish}]}
    - {place: 1, task: photo, gap: 0.75, cast: [{species: fish}]}
    - {place: 2, task: fire, gap: 0.8}
    - {place: 2, task: order, cast: [{species: butterfly}]}
    - {place: 2, task: nets, gap: 0.9, tempo: 1.5, bystander_gap: 3, cast: [{species: monkey}, {species: frog}]}
    - {place: 2, task: feed, gap: 0.75, tempo: 1.3, bystander_gap: 3, cast: [{species: monkey}]}
    - {place: 3, task: photo, gap: 0.9, cast: [{species: jaguar}]}
    - {place: 3, task: feed, gap: 0.75, tempo: 1.2, cast: [{species: bat}]}
    - {place: 3, task: cages, gap: 1.5, cast: [{species: jaguar}, {species: bat}]}
