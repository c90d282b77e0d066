# A tower of crates with armour on every floor, in the rain. Steam goes through all three.
level:
  feature: steam
  tempo: 1
  par: 35
  time_limit: 180
  setting:
    scenery: 3
    rain_clouds: 1
    pieces:
      - {kind: block, column: 6, row: 0, height: 9}
      - {kind: block, column: 13, row: 0, height: 9}
      - {kind: crate, column: 7, row: 2, width: 6}
      - {kind: crate, column: 7, row: 5, width: 6}
      - {kind: crate, column: 7, row: 8, width: 6}
  balloons:
    - {wave: 1, kind: armoured, size: 2, x: 130, y: 16}
    - {wave: 1, kind: armoured, size: 2, x: 190, y: 16, direction: left}
    - {wave: 1, kind: armoured, size: 3, x: 160, y: 64}
    - {wave: 1, kind: armoured, size: 2, x: 130, y: 112, direction: left}
    - {wave: 1, kind: armoured, size: 2, x: 190, y: 112}
    - {wave: 1, kind: floater, size: 1, x: 30, y: 40, delay: 2}
    - {wave: 1, kind: floater, size: 1, x: 290, y: 40, direction: left, delay: 2}
    - {wave: 2, kind: armoured, size: 3, x: 40, y: 30}
    - {wave: 2, kind: armoured, size: 3, x: 280, y: 30, direction: left}
  gifts:
    - {wave: 1, kind: steam, x: 160}
    - {wave: 2, kind: steam, x: 160}
