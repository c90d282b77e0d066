# In the bakery, dough grows back if it is left. First one lump, alone; then a race to sweep up
# crumbs before they rise, with a wire to help; then whole batches at head height.
level:
  feature: dough
  tempo: 1.62
  pair_tempo: 1.1
  par: 50
  time_limit: 180
  spill: 3
  setting:
    scenery: 4
    pieces:
      - {kind: block, column: 0, row: 4, width: 20}
  balloons:
    - {wave: 1, kind: dough, size: 2, x: 60, y: 100, twin: pair}
    - {wave: 2, kind: dough, size: 2, x: 120, y: 100, twin: pair}
    - {wave: 2, kind: dough, size: 1, x: 10, y: 96, count: 4, gap: 0.2, twin: always}
    - {wave: 2, kind: dough, size: 3, x: 300, y: 100, direction: left, twin: pair}
    - {wave: 3, kind: dough, size: 3, x: 20, y: 100, count: 2, gap: 0.6, twin: always}
    - {wave: 3, kind: dough, size: 2, x: 100, y: 100, twin: always}
    - {wave: 4, kind: armoured, size: 3, x: 140, y: 100, twin: always}
    - {wave: 4, kind: dough, size: 3, x: 40, y: 100, count: 3, gap: 0.6, twin: always}
  gifts:
    - {wave: 2, kind: wire, x: 160}
  decor:
    supports: none
    walls:
      - {material: boards, height: 64, tint: "#777788"}
      - {material: stone, y: 80, height: 112, tint: "#667799"}
      - {material: planks, x: 8, y: 92, width: 88, height: 80, tint: "#886655", count: 2, step: 216}
      - {material: brick, shape: dome, x: 112, y: 112, width: 96, height: 80, tint: "#bb6666"}
      - {material: brick, x: 148, y: 80, width: 24, height: 36, tint: "#bb6666"}
    props:
      - {kind: sack, x: 24, y: 53, count: 4, step: 22}
      - {kind: sack, x: 230, y: 53, count: 4, step: 22}
      - {kind: window, x: 160, y: 32}
      - {kind: bread, x: 32, y: 108, count: 2, step: 40}
      - {kind: bread, x: 32, y: 132, count: 2, step: 40}
      - {kind: bread, x: 32, y: 156, count: 2, step: 40}
      - {kind: bread, x: 248, y: 108, count: 2, step: 40}
      - {kind: bread, x: 248, y: 132, count: 2, step: 40}
      - {kind: bread, x: 248, y: 156, count: 2, step: 40}
      - {kind: fire, x: 160, y: 168}
rooms: {rising_time: 4.5}
