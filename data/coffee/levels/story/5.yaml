# A swarm of small floaters in the glasshouse, too many for single shots, and the spread that clears
# it.
level:
  feature: spread
  tempo: 0.95
  par: 45
  time_limit: 180
  spill: 3
  setting:
    scenery: 1
    pieces:
      - {kind: awning, column: 7, row: 8, width: 6}
  balloons:
    - {wave: 1, kind: floater, size: 1, x: 60, y: 20, count: 4, gap: 0.3, twin: always}
    - {wave: 2, kind: floater, size: 2, x: 30, y: 20, twin: always}
    - {wave: 2, kind: floater, size: 1, x: 120, y: 28, direction: left, count: 3, gap: 0.3, twin: always}
    - {wave: 2, kind: floater, size: 2, x: 100, y: 50, twin: pair}
    - {wave: 3, kind: floater, size: 3, x: 130, y: 24, twin: pair}
    - {wave: 3, kind: floater, size: 2, x: 20, y: 20, twin: always}
    - {wave: 3, kind: floater, size: 1, x: 20, y: 60, count: 2, twin: always}
    - {wave: 4, kind: floater, size: 3, x: 40, twin: pair}
    - {wave: 4, kind: floater, size: 2, x: 100, y: 20, count: 3, twin: pair}
    - {wave: 5, kind: floater, size: 4, x: 80, y: 36, twin: pair}
    - {wave: 5, kind: floater, size: 2, x: 20, y: 50, twin: pair}
  gifts:
    - {wave: 1, kind: spread, x: 160}
    - {wave: 3, kind: spread, x: 160}
    - {wave: 5, kind: spread, x: 160}
  decor:
    walls:
      - {material: glass, x: 24, y: 104, width: 272, height: 72, tint: "#ffddff"}
      - {material: glass, shape: dome, x: 96, y: 28, width: 128, height: 76, tint: "#ffddff"}
      - {material: glass, shape: rising, x: 24, y: 72, width: 72, height: 32, tint: "#ddbbee"}
      - {material: glass, shape: falling, x: 224, y: 72, width: 72, height: 32, tint: "#ddbbee"}
      - {material: plain, x: 20, y: 102, width: 280, height: 4, tint: "#ffffff"}
      - {material: leaves, shape: dome, x: 30, y: 136, width: 64, height: 44, tint: "#88bb99", count: 2, step: 196}
      - {material: brick, x: 24, y: 174, width: 272, height: 18, tint: "#ddbbaa"}
    props:
      - {kind: flag, x: 160, y: 17}
      - {kind: door, x: 160, y: 174}
      - {kind: flowers, x: 44, y: 168, count: 3, step: 26}
      - {kind: flowers, x: 224, y: 168, count: 3, step: 26}
rooms: {easy_coffees: 4, normal_coffees: 3, hard_coffees: 2}   # In town there is a cup to spare.
