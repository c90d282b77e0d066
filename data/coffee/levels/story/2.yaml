# The clock tower's balcony stops shots and balloons alike. It is a shelter, but only a slanting
# shot gets out from under it.
level:
  feature: block
  tempo: 0.85
  par: 60
  time_limit: 180
  spill: 2
  setting:
    scenery: 1
    pieces:
      - {kind: block, column: 7, row: 6, width: 6}
  balloons:
    - {wave: 1, kind: bouncer, size: 3, x: 130, twin: pair}
    - {wave: 2, kind: bouncer, size: 3, x: 120, direction: left, twin: pair}
    - {wave: 2, kind: floater, size: 2, x: 150, y: 40, twin: pair}
    - {wave: 3, kind: bouncer, size: 3, x: 40, twin: always}
    - {wave: 3, kind: floater, size: 3, x: 200, twin: pair}
  gifts:
    - {wave: 3, kind: coffee, x: 100}
  decor:
    walls:
      - {material: stone, y: 132, height: 10, tint: "#ddccaa"}
      - {material: stone, shape: arch, y: 142, width: 56, height: 50, tint: "#ddccaa", count: 2, step: 56}
      - {material: stone, shape: arch, x: 208, y: 142, width: 56, height: 50, tint: "#ddccaa", count: 2, step: 56}
      - {material: brick, x: 120, y: 36, width: 80, height: 156, tint: "#eebb99"}
      - {material: tiles, shape: gable, x: 112, y: -6, width: 96, height: 44, tint: "#7799cc"}
      - {material: stone, x: 116, y: 36, width: 88, height: 6, tint: "#ffeedd"}
      - {material: plain, shape: dome, x: 146, y: 116, width: 28, height: 30, tint: "#775566"}
    props:
      - {kind: clock, x: 160, y: 68}
      - {kind: bell, x: 160, y: 133}
      - {kind: door, x: 160, y: 174}
      - {kind: flag, x: 20, y: 120, count: 2, step: 64}
      - {kind: flag, x: 236, y: 120, count: 2, step: 64}
rooms: {easy_coffees: 4, normal_coffees: 3, hard_coffees: 2}   # In town there is a cup to spare.
