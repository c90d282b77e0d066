# A constellation shows where each of its stars will fall, so the player can be there first.
plan:
  sky: 3
  goal: constellation
  gap: 0.5
  fall: 360
  cloud_share: 0.56
  goal_gap: 5.6
  hurry: 1.3
  chain: 3
  stride: 260
  pair_pace: 1.8
  par: 35
  nodes:
    - {x: 170, y: 312}
    - {x: 170, y: 212}
    - {x: 110, y: 212}
    - {x: 320, y: 104}
    - {x: 530, y: 212}
    - {x: 470, y: 212}
    - {x: 470, y: 312}
    - {x: 360, y: 312}
    - {x: 320, y: 245}
    - {x: 280, y: 312}
