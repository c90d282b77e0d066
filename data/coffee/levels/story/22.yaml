# Three ovens of rising dough, each with a bomb inside. The belt keeps dragging the player off the
# mark.
level:
  feature: bomb
  tempo: 1
  par: 75
  time_limit: 180
  setting:
    scenery: 4
    pieces:
      - {kind: block, column: 6, row: 0, height: 6}
      - {kind: block, column: 13, row: 0, height: 6}
      - {kind: block, column: 0, row: 5, width: 2}
      - {kind: block, column: 4, row: 5, width: 2}
      - {kind: block, column: 7, row: 5, width: 2}
      - {kind: block, column: 11, row: 5, width: 2}
      - {kind: block, column: 14, row: 5, width: 2}
      - {kind: block, column: 18, row: 5, width: 2}
      - {kind: crate, column: 2, row: 5, width: 2}
      - {kind: crate, column: 9, row: 5, width: 2}
      - {kind: crate, column: 16, row: 5, width: 2}
      - {kind: belt-right, column: 2, width: 16}
  balloons:
    - {wave: 1, kind: dough, size: 1, x: 20, y: 20}
    - {wave: 1, kind: dough, size: 1, x: 70, y: 30, direction: left}
    - {wave: 1, kind: bomb, x: 48, y: 50}
    - {wave: 1, kind: dough, size: 1, x: 130, y: 20}
    - {wave: 1, kind: dough, size: 1, x: 190, y: 30, direction: left}
    - {wave: 1, kind: bomb, x: 160, y: 50, direction: left}
    - {wave: 1, kind: dough, size: 1, x: 240, y: 20}
    - {wave: 1, kind: dough, size: 1, x: 300, y: 30, direction: left}
    - {wave: 1, kind: bomb, x: 272, y: 50}
    - {wave: 1, kind: seeker, x: 160, y: 120, delay: 3}
    - {wave: 2, kind: dough, size: 3, x: 160, y: 120}
    - {wave: 2, kind: armoured, size: 3, x: 30, y: 120}
    - {wave: 2, kind: armoured, size: 3, x: 290, y: 120, direction: left}
