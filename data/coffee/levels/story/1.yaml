# On the cafe's own terrace, balloons split: first small ones that can hardly miss the shots, then a
# giant.
level:
  feature: bouncer
  tempo: 0.8
  par: 45
  time_limit: 180
  setting:
    scenery: 1
  balloons:
    - {wave: 1, kind: bouncer, size: 2, x: 130, twin: pair}
    - {wave: 2, kind: bouncer, size: 3, x: 70, twin: pair}
    - {wave: 2, kind: bouncer, size: 2, x: 240, y: 44, direction: left, twin: pair}
    - {wave: 3, kind: bouncer, size: 3, x: 250, direction: left, twin: pair}
    - {wave: 3, kind: floater, size: 2, x: 60, twin: pair}
    - {wave: 4, kind: bouncer, size: 4, x: 90, y: 40, twin: pair}
  gifts:
    - {wave: 4, kind: coffee, x: 160}
  decor:
    walls:
      - {material: plain, x: 72, y: 76, width: 176, height: 116, tint: "#ffddbb"}
      - {material: tiles, shape: gable, x: 56, y: 40, width: 208, height: 38, tint: "#ee8866"}
      - {material: brick, x: 204, y: 38, width: 16, height: 24, tint: "#dd9977"}
      - {material: boards, x: 72, y: 168, width: 176, height: 24, tint: "#bb8866"}
      - {material: glass, x: 84, y: 136, width: 48, height: 32, tint: "#99bbcc", count: 2, step: 104}
      - {material: stripes, x: 76, y: 120, width: 168, height: 14, tint: "#77ccbb"}
      - {material: leaves, shape: dome, x: 14, y: 160, width: 44, height: 32, tint: "#77bb77", count: 2, step: 248}
    props:
      - {kind: door, x: 160, y: 174}
      - {kind: cup, x: 160, y: 96}
      - {kind: window, x: 108, y: 96, count: 2, step: 104}
      - {kind: flowers, x: 108, y: 113, count: 2, step: 104}
      - {kind: bunting, x: 16, y: 84, count: 2, step: 32}
      - {kind: bunting, x: 272, y: 84, count: 2, step: 32}
      - {kind: sack, x: 62, y: 181, count: 2, step: 196}
rooms: {easy_coffees: 4, normal_coffees: 3, hard_coffees: 2}   # In town there is a cup to spare.
