# A constellation whose stars are blown off their marks, and a magnet that mends it.
plan:
  sky: 3
  goal: constellation
  gap: 0.55
  fall: 360
  cloud_share: 0.42
  goal_gap: 3.5
  hurry: 1
  wind: 130
  gift: magnet
  gift_gap: 14
  stride: 210
  chain: 4
  pair_pace: 1.8
  par: 30
  nodes:
    - {x: 320, y: 320}
    - {x: 150, y: 212}
    - {x: 130, y: 146}
    - {x: 210, y: 100}
    - {x: 290, y: 121}
    - {x: 320, y: 162}
    - {x: 350, y: 121}
    - {x: 430, y: 100}
    - {x: 510, y: 146}
    - {x: 490, y: 212}
    - {x: 345, y: 305}
