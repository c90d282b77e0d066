# Three ovens of rising dough, each with a bomb inside. The belt keeps dragging the player off the
# mark.
level:
  feature: bomb
  tempo: 1.5
  pair_tempo: 1.19
  par: 85
  time_limit: 180
  spill: 4
  setting:
    scenery: 4
    pieces:
      - {kind: block, column: 6, row: 0, height: 6}
      - {kind: block, column: 13, row: 0, height: 6}
      - {kind: crate, column: 0, row: 5, width: 6}
      - {kind: crate, column: 7, row: 5, width: 6}
      - {kind: crate, column: 14, row: 5, width: 6}
      - {kind: belt-right, column: 2, width: 16}
  balloons:
    - {wave: 1, kind: armoured, size: 2, x: 100, y: 120, twin: pair}
    - {wave: 1, kind: dough, size: 1, x: 20, y: 20, twin: always}
    - {wave: 1, kind: dough, size: 1, x: 70, direction: left, twin: pair}
    - {wave: 1, kind: bomb, x: 48, y: 50, twin: always}
    - {wave: 1, kind: dough, size: 1, x: 130, y: 20, twin: always}
    - {wave: 1, kind: bomb, x: 160, y: 50}
    - {wave: 2, kind: armoured, size: 3, x: 30, y: 120, twin: always}
    - {wave: 2, kind: dough, size: 3, x: 140, y: 120, twin: always}
    - {wave: 3, kind: armoured, size: 3, x: 130, y: 120, twin: always}
    - {wave: 3, kind: dough, size: 3, x: 40, y: 120, twin: always}
    - {wave: 3, kind: seeker, x: 20, y: 120, twin: pair}
    - {wave: 3, kind: armoured, size: 3, x: 250, y: 120, twin: pair}
  decor:
    supports: none
    walls:
      - {material: brick, tint: "#886666"}
      - {material: plain, shape: dome, x: 4, y: 8, width: 88, height: 72, tint: "#553333", count: 3, step: 112}
      - {material: plates, x: 16, y: 96, width: 64, height: 96, tint: "#888899", count: 3, step: 112}
      - {material: plain, y: 132, height: 4, tint: "#cc9977"}
    props:
      - {kind: fire, x: 48, y: 112, count: 3, step: 112}
      - {kind: gauge, x: 48, y: 152, count: 3, step: 112}
      - {kind: bread, x: 104, y: 160, count: 2, step: 112}
      - {kind: sack, x: 104, y: 181, count: 2, step: 112}
rooms: {rising_time: 6}
