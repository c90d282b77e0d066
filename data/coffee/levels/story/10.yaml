# A galleon's hold, packed with balloons and three bombs. One shot at a bomb sets off a chain;
# opening the hold by hand is a flood.
level:
  feature: bomb
  tempo: 1.08
  pair_tempo: 1.45
  par: 55
  time_limit: 180
  spill: 4
  setting:
    scenery: 2
    pieces:
      - {kind: block, column: 3, row: 0, height: 6}
      - {kind: block, column: 16, row: 0, height: 6}
      - {kind: crate, column: 4, row: 5, width: 12}
  balloons:
    - {wave: 1, kind: bouncer, size: 3, x: 90, y: 28, twin: always}
    - {wave: 1, kind: bomb, x: 160, y: 60}
    - {wave: 1, kind: bomb, x: 100, y: 50, direction: left, twin: always}
    - {wave: 1, kind: bouncer, size: 3, x: 140, y: 20, direction: left, twin: always}
    - {wave: 1, kind: floater, size: 2, x: 120, y: 40, twin: always}
    - {wave: 1, kind: bouncer, size: 2, x: 20, y: 120, delay: 1, twin: pair}
    - {wave: 2, kind: armoured, size: 3, x: 150, y: 36, twin: pair}
    - {wave: 2, kind: bouncer, size: 4, x: 110, y: 36, twin: always}
    - {wave: 2, kind: bouncer, size: 3, x: 24, twin: always}
    - {wave: 2, kind: bomb, x: 160}
    - {wave: 3, kind: armoured, size: 3, x: 100, twin: always}
    - {wave: 3, kind: armoured, size: 3, x: 24, twin: always}
    - {wave: 3, kind: floater, size: 3, x: 120, twin: pair}
    - {wave: 3, kind: bomb, x: 140, y: 50, twin: pair}
    - {wave: 4, kind: armoured, size: 2, x: 24, twin: pair}
  decor:
    walls:
      - {material: water, y: 150, height: 42, tint: "#5588bb"}
      - {material: planks, shape: hull, x: -16, width: 352, tint: "#997766"}
      - {material: boards, x: 154, width: 12, tint: "#775544"}
      - {material: planks, y: 96, height: 6, tint: "#664433"}
      - {material: boards, x: 104, y: 100, width: 6, height: 92, tint: "#775544", count: 2, step: 106}
      - {material: net, shape: hull, x: 64, width: 90, height: 30, tint: "#ccbbaa", count: 2, step: 102}
    props:
      - {kind: porthole, x: 80, y: 128, count: 2, step: 160}
      - {kind: porthole, x: 132, y: 128, count: 2, step: 56}
      - {kind: porthole, x: 24, y: 48, count: 2, step: 272}
      - {kind: barrel, x: 76, y: 180, count: 3, step: 20}
      - {kind: barrel, x: 204, y: 180, count: 3, step: 20}
      - {kind: barrel, x: 86, y: 157, count: 2, step: 148}
      - {kind: lamp, x: 160, y: 114}
