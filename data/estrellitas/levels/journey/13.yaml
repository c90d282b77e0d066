# A constellation shows where each of its stars will fall, so the player can be there first.
plan:
  sky: 3
  goal: constellation
  gap: 0.58
  fall: 350
  cloud_share: 0.42
  goal_gap: 7
  hurry: 1.3
  chain: 3
  stride: 260
  pair_pace: 1.3
  par: 35
  chain_top: 4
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
