# The market's awnings throw balloons high and keep them off whoever stands beneath, but shots pass
# through. The gaps are where they come down.
level:
  feature: awning
  tempo: 0.9
  par: 65
  time_limit: 180
  spill: 3
  setting:
    scenery: 1
    pieces:
      - {kind: awning, column: 0, row: 8, width: 5}
      - {kind: awning, column: 8, row: 8, width: 4}
      - {kind: awning, column: 15, row: 8, width: 5}
  balloons:
    - {wave: 1, kind: bouncer, size: 3, x: 40, y: 60, twin: always}
    - {wave: 2, kind: bouncer, size: 4, x: 130, y: 40, twin: pair}
    - {wave: 3, kind: bouncer, size: 3, x: 60, y: 50, twin: always}
    - {wave: 3, kind: bouncer, size: 2, x: 140, twin: pair}
    - {wave: 4, kind: bouncer, size: 4, x: 50, y: 40, twin: pair}
    - {wave: 4, kind: bouncer, size: 2, x: 290, y: 90, direction: left, twin: pair}
  gifts:
    - {wave: 3, kind: coffee, x: 160}
  decor:
    walls:
      - {material: plain, y: 72, width: 96, height: 120, tint: "#ffccaa", count: 2, step: 224}
      - {material: tiles, shape: gable, x: -12, y: 48, width: 120, height: 26, tint: "#dd8877", count: 2, step: 224}
      - {material: stone, shape: arch, x: 96, y: 84, width: 128, height: 108, tint: "#eeddcc"}
      - {material: stone, x: 96, y: 72, width: 128, height: 12, tint: "#eeddcc"}
      - {material: tiles, shape: gable, x: 92, y: 48, width: 136, height: 24, tint: "#99aabb"}
    props:
      - {kind: window, x: 24, y: 98, count: 2, step: 48}
      - {kind: window, x: 248, y: 98, count: 2, step: 48}
      - {kind: fruit, x: 24, y: 180, count: 2, step: 32}
      - {kind: fruit, x: 264, y: 180, count: 2, step: 32}
      - {kind: fruit, x: 160, y: 180}
      - {kind: bunting, x: 112, y: 98, count: 4, step: 32}
      - {kind: flag, x: 160, y: 38}
      - {kind: flowers, x: 24, y: 115, count: 2, step: 48}
      - {kind: flowers, x: 248, y: 115, count: 2, step: 48}
rooms: {easy_coffees: 4, normal_coffees: 3, hard_coffees: 2}   # In town there is a cup to spare.
