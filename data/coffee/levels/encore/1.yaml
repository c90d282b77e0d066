# Saucers, in the tea room: an upright shot glances off them, so every large balloon must be taken
# at a slant.
level:
  feature: saucer
  tempo: 1.49
  pair_tempo: 1.04
  par: 50
  time_limit: 180
  spill: 3
  setting:
    scenery: 1
    pieces:
      - {kind: awning, column: 0, row: 8, width: 3}
      - {kind: awning, column: 17, row: 8, width: 3}
  balloons:
    - {wave: 1, kind: saucer, size: 3, x: 130, twin: pair}
    - {wave: 2, kind: saucer, size: 3, x: 40, twin: always}
    - {wave: 2, kind: saucer, size: 2, x: 140, twin: pair}
    - {wave: 3, kind: saucer, size: 3, x: 250, direction: left, twin: pair}
    - {wave: 3, kind: saucer, size: 4, x: 70, y: 36, twin: pair}
    - {wave: 4, kind: saucer, size: 3, x: 140, twin: pair}
    - {wave: 4, kind: saucer, size: 4, x: 60, y: 36, twin: always}
  decor:
    walls:
      - {material: stripes, height: 144, tint: "#aa99aa"}
      - {material: boards, y: 144, height: 48, tint: "#997766"}
      - {material: glass, shape: dome, x: 40, y: 32, width: 64, height: 96, tint: "#99aacc", count: 2, step: 176}
      - {material: plain, y: 140, height: 4, tint: "#eeddcc"}
      - {material: planks, x: 124, y: 92, width: 72, height: 4, tint: "#886655"}
      - {material: plain, shape: dome, x: 56, y: 168, width: 48, height: 10, tint: "#eeeeee", count: 2, step: 160}
      - {material: boards, x: 77, y: 178, width: 6, height: 14, tint: "#775544", count: 2, step: 160}
    props:
      - {kind: clock, x: 160, y: 40}
      - {kind: cup, x: 144, y: 77, count: 2, step: 34}
      - {kind: cup, x: 80, y: 154, count: 2, step: 160}
      - {kind: door, x: 160, y: 174}
      - {kind: flowers, x: 72, y: 132, count: 2, step: 176}
