# A constellation shows where each of its stars will fall, so the player can be there first.
plan:
  sky: 3
  goal: constellation
  gap: 0.55
  fall: 370
  cloud_share: 0.45
  goal_gap: 9.5
  hurry: 1.6
  chain: 3
  stride: 260
  pair_pace: 2.2
  par: 40
  chain_top: 4
  time_limit: 70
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
