# A watchtower with floors of crates and armour on each, in the rain. Steam goes through all three.
level:
  feature: steam
  tempo: 1.26
  pair_tempo: 1.34
  par: 85
  time_limit: 180
  spill: 4
  setting:
    scenery: 3
    rain_clouds: 1
    pieces:
      - {kind: block, column: 6, row: 0, height: 8}
      - {kind: block, column: 13, row: 0, height: 8}
      - {kind: crate, column: 7, row: 2, width: 6}
      - {kind: crate, column: 7, row: 5, width: 6}
      - {kind: crate, column: 7, row: 8, width: 6}
  balloons:
    - {wave: 1, kind: floater, size: 2, x: 30, y: 40, twin: always}
    - {wave: 1, kind: armoured, size: 2, x: 130, y: 16, twin: always}
    - {wave: 1, kind: armoured, size: 3, x: 150, y: 64, twin: pair}
    - {wave: 1, kind: armoured, size: 2, x: 130, y: 112, direction: left, twin: always}
    - {wave: 2, kind: armoured, size: 3, x: 40, twin: always}
    - {wave: 2, kind: floater, size: 3, x: 40, y: 60, twin: always}
    - {wave: 3, kind: armoured, size: 3, x: 270, direction: left, twin: pair}
    - {wave: 3, kind: armoured, size: 4, x: 50, y: 36, twin: always}
  gifts:
    - {wave: 1, kind: steam, x: 160}
    - {wave: 2, kind: steam, x: 160}
  decor:
    walls:
      - {material: stone, y: 156, height: 36, tint: "#9999bb"}
      - {material: stone, x: 4, y: 146, width: 14, height: 10, tint: "#9999bb", count: 12, step: 27}
      - {material: brick, x: 104, width: 112, tint: "#887799"}
      - {material: stone, shape: rising, x: 64, y: 128, width: 40, height: 64, tint: "#aaaabb"}
      - {material: stone, shape: falling, x: 216, y: 128, width: 40, height: 64, tint: "#aaaabb"}
    props:
      - {kind: window, x: 160, y: 62}
      - {kind: window, x: 160, y: 110}
      - {kind: door, x: 160, y: 174}
      - {kind: pine, x: 24, y: 128, count: 2, step: 272}
      - {kind: lamp, x: 130, y: 160, count: 2, step: 60}
