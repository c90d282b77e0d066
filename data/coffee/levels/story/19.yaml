# Belts, alone, in the packing hall: they run outward, so whoever stands still is taken to a corner.
# The one still spot has a hopper over it.
level:
  feature: belt
  tempo: 1.35
  pair_tempo: 1.25
  par: 80
  time_limit: 180
  spill: 3
  setting:
    scenery: 4
    pieces:
      - {kind: belt-left, column: 0, width: 9}
      - {kind: belt-right, column: 11, width: 9}
      - {kind: block, column: 8, row: 7, width: 4}
  balloons:
    - {wave: 1, kind: bouncer, size: 3, x: 100, direction: left, twin: always}
    - {wave: 2, kind: armoured, size: 3, x: 30, twin: always}
    - {wave: 2, kind: floater, size: 3, x: 140, twin: pair}
    - {wave: 3, kind: bouncer, size: 3, x: 250, direction: left, twin: pair}
    - {wave: 3, kind: bouncer, size: 4, x: 60, y: 36, twin: always}
    - {wave: 3, kind: floater, size: 3, x: 150, twin: pair}
    - {wave: 4, kind: armoured, size: 3, x: 130, twin: pair}
  decor:
    supports: none
    walls:
      - {material: brick, y: 88, height: 104, tint: "#886677"}
      - {material: truss, height: 16, tint: "#8899aa"}
      - {material: truss, y: 16, width: 16, height: 72, tint: "#8899aa", count: 5, step: 76}
      - {material: plain, y: 84, height: 5, tint: "#9999aa"}
      - {material: pipes, x: 152, y: 16, width: 16, height: 48, tint: "#ccaa77"}
      - {material: plates, shape: hull, x: 120, y: 60, width: 80, height: 52, tint: "#bb9977"}
      - {material: planks, x: 8, y: 140, width: 96, height: 4, tint: "#aa9988", count: 2, step: 208}
    props:
      - {kind: sack, x: 20, y: 129, count: 4, step: 24}
      - {kind: sack, x: 228, y: 129, count: 4, step: 24}
      - {kind: gear, x: 56, y: 190, count: 2, step: 208}
      - {kind: gauge, x: 160, y: 84}
      - {kind: lamp, x: 46, y: 28, count: 4, step: 76}
