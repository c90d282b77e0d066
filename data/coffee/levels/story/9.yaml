# Under a low pier, shoals come in from the sides too low to shoot well. Wires hung from the pier
# catch them.
level:
  feature: wire
  tempo: 1.23
  pair_tempo: 1.16
  par: 50
  time_limit: 180
  spill: 4
  setting:
    scenery: 2
    pieces:
      - {kind: block, column: 0, row: 5, width: 20}
  balloons:
    - {wave: 1, kind: bouncer, size: 2, x: 20, y: 114, count: 2, twin: pair}
    - {wave: 1, kind: bouncer, size: 1, x: 10, y: 110, count: 4, gap: 0.3, twin: pair}
    - {wave: 2, kind: armoured, size: 2, x: 60, y: 114, count: 2, twin: always}
    - {wave: 2, kind: bouncer, size: 3, x: 20, y: 114, twin: always}
    - {wave: 2, kind: floater, size: 2, x: 10, y: 110, twin: pair}
    - {wave: 3, kind: armoured, size: 3, x: 20, y: 114, twin: always}
    - {wave: 3, kind: bouncer, size: 3, x: 20, y: 114, delay: 1, twin: always}
    - {wave: 3, kind: floater, size: 3, x: 300, y: 114, direction: left, twin: pair}
    - {wave: 4, kind: bouncer, size: 3, x: 30, y: 114, twin: pair}
  gifts:
    - {wave: 1, kind: wire, x: 160}
  decor:
    walls:
      - {material: water, y: 164, height: 28, tint: "#5599cc"}
      - {material: boards, x: 40, y: 96, width: 10, height: 96, tint: "#997766", count: 4, step: 77}
      - {material: net, shape: hull, x: 50, y: 96, width: 67, height: 44, tint: "#ddccbb", count: 2, step: 154}
      - {material: boards, x: 24, y: 36, width: 88, height: 44, tint: "#88aabb"}
      - {material: tiles, shape: gable, x: 14, y: 12, width: 108, height: 26, tint: "#bb7766"}
      - {material: boards, x: 208, y: 48, width: 72, height: 32, tint: "#ccaa88"}
      - {material: tiles, shape: falling, x: 202, y: 30, width: 88, height: 20, tint: "#7788aa"}
      - {material: net, x: 112, y: 68, width: 96, height: 12, tint: "#ddbbaa"}
    props:
      - {kind: door, x: 52, y: 62}
      - {kind: window, x: 90, y: 58}
      - {kind: fish, x: 138, y: 108, count: 4, step: 15}
      - {kind: lifebuoy, x: 244, y: 64}
      - {kind: barrel, x: 296, y: 68}
      - {kind: lamp, x: 20, y: 108, count: 2, step: 280}
