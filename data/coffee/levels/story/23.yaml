# The Baron's guard comes in three companies, and the players choose a weapon for each from the two
# that drop.
level:
  feature: armoured
  tempo: 1.05
  par: 45
  time_limit: 180
  setting:
    scenery: 4
    pieces:
      - {kind: awning, column: 0, row: 8, width: 3}
      - {kind: awning, column: 17, row: 8, width: 3}
      - {kind: block, column: 9, row: 5, width: 2}
      - {kind: vent, column: 5}
      - {kind: late-vent, column: 14}
      - {kind: belt-right, column: 6, width: 3}
      - {kind: belt-left, column: 11, width: 3}
  balloons:
    - {wave: 1, kind: armoured, size: 3, x: 60, y: 30}
    - {wave: 1, kind: armoured, size: 3, x: 260, y: 30, direction: left}
    - {wave: 1, kind: armoured, size: 2, x: 160, y: 30}
    - {wave: 2, kind: seeker, x: 20, y: 30}
    - {wave: 2, kind: seeker, x: 300, y: 30}
    - {wave: 2, kind: seeker, x: 160, y: 50}
    - {wave: 2, kind: floater, size: 2, x: 80, y: 30}
    - {wave: 2, kind: floater, size: 2, x: 240, y: 30, direction: left}
    - {wave: 2, kind: floater, size: 2, x: 160, y: 20, delay: 1}
    - {wave: 3, kind: armoured, size: 4, x: 80, y: 36}
    - {wave: 3, kind: dough, size: 3, x: 240, y: 30, direction: left}
    - {wave: 3, kind: bomb, x: 160, y: 30}
    - {wave: 3, kind: seeker, x: 300, y: 50, delay: 3}
  gifts:
    - {wave: 1, kind: steam, x: 120}
    - {wave: 1, kind: wire, x: 200}
    - {wave: 2, kind: spread, x: 120}
    - {wave: 2, kind: wire, x: 200}
    - {wave: 3, kind: steam, x: 120}
    - {wave: 3, kind: spread, x: 200}
