# The coffee press: the walls close in, and only popping pushes them back, so there is no time to
# play safe.
level:
  feature: press
  tempo: 1.5
  pair_tempo: 1.18
  par: 60
  time_limit: 180
  spill: 3
  setting:
    scenery: 4
    press: 12
  balloons:
    - {wave: 1, kind: bouncer, size: 3, x: 100, twin: always}
    - {wave: 2, kind: floater, size: 3, x: 100, twin: pair}
    - {wave: 2, kind: bouncer, size: 4, x: 200, y: 36, direction: left, twin: pair}
    - {wave: 3, kind: armoured, size: 3, x: 100, twin: always}
    - {wave: 3, kind: bouncer, size: 3, x: 140, twin: pair}
    - {wave: 4, kind: dough, size: 3, x: 220, direction: left, twin: pair}
    - {wave: 4, kind: bouncer, size: 4, x: 110, y: 36, twin: always}
    - {wave: 5, kind: floater, size: 3, x: 110, twin: always}
  decor:
    walls:
      - {material: plates, tint: "#666677"}
      - {material: pipes, x: 152, width: 16, height: 64, tint: "#ccccdd"}
      - {material: plates, shape: dome, x: 104, y: 44, width: 112, height: 24, tint: "#ddbb77"}
      - {material: glass, x: 108, y: 68, width: 104, height: 108, tint: "#8899aa"}
      - {material: water, x: 108, y: 116, width: 104, height: 60, tint: "#996655"}
      - {material: plain, x: 108, y: 110, width: 104, height: 6, tint: "#ddbb77"}
      - {material: plates, x: 100, y: 176, width: 120, height: 16, tint: "#ddbb77"}
    props:
      - {kind: gear, x: 48, y: 48, count: 2, step: 224}
      - {kind: gear, x: 72, y: 88, count: 2, step: 176}
      - {kind: cup, x: 160, y: 146}
