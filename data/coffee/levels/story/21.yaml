# Dough grows back if it is left. First one lump, alone; then a race to sweep up crumbs before they
# rise; then two lumps at head height, with a wire to fence one off while the other is finished.
level:
  feature: dough
  tempo: 0.95
  par: 35
  time_limit: 180
  setting:
    scenery: 4
    pieces:
      - {kind: block, column: 0, row: 4, width: 20}
  balloons:
    - {wave: 1, kind: dough, size: 2, x: 60, y: 100}
    - {wave: 2, kind: dough, size: 1, x: 10, y: 96}
    - {wave: 2, kind: dough, size: 1, x: 40, y: 110, direction: left}
    - {wave: 2, kind: dough, size: 1, x: 70, y: 96, direction: left}
    - {wave: 2, kind: dough, size: 1, x: 250, y: 96}
    - {wave: 2, kind: dough, size: 1, x: 280, y: 110}
    - {wave: 2, kind: dough, size: 1, x: 310, y: 96, direction: left}
    - {wave: 3, kind: dough, size: 3, x: 20, y: 100}
    - {wave: 3, kind: dough, size: 3, x: 300, y: 100, direction: left}
  gifts:
    - {wave: 3, kind: wire, x: 160}
