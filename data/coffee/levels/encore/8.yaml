# The hall of mirrors: the ceiling sends shots back down, which is the way to reach what bounces on
# top of the galleries.
level:
  feature: mirror
  tempo: 1.75
  pair_tempo: 1.09
  par: 70
  time_limit: 180
  spill: 3
  setting:
    scenery: 1
    mirror: true
    pieces:
      - {kind: block, column: 0, row: 5, width: 6}
      - {kind: block, column: 14, row: 5, width: 6}
  balloons:
    - {wave: 1, kind: bouncer, size: 3, x: 40, y: 24, twin: always}
    - {wave: 2, kind: armoured, size: 3, x: 40, y: 24, twin: always}
    - {wave: 2, kind: floater, size: 3, x: 150, y: 120, twin: pair}
    - {wave: 3, kind: saucer, size: 3, x: 140, twin: pair}
    - {wave: 3, kind: bouncer, size: 4, x: 50, y: 32, twin: always}
    - {wave: 3, kind: floater, size: 3, x: 250, y: 120, direction: left, twin: pair}
    - {wave: 4, kind: armoured, size: 3, x: 140, twin: pair}
    - {wave: 4, kind: armoured, size: 4, x: 50, y: 32, twin: always}
    - {wave: 4, kind: floater, size: 3, x: 20, y: 120, twin: always}
    - {wave: 4, kind: bouncer, size: 3, x: 100, y: 120, twin: always}
    - {wave: 5, kind: saucer, size: 3, x: 40, twin: always}
    - {wave: 5, kind: armoured, size: 3, x: 120, y: 120, twin: always}
  decor:
    walls:
      - {material: plain, tint: "#886677"}
      - {material: plain, shape: dome, x: 16, y: 16, width: 64, height: 64, tint: "#ddbb66", count: 2, step: 224}
      - {material: glass, shape: dome, x: 20, y: 20, width: 56, height: 60, tint: "#99aacc", count: 2, step: 224}
      - {material: plain, shape: dome, x: 116, y: 32, width: 88, height: 144, tint: "#ddbb66"}
      - {material: glass, shape: dome, x: 120, y: 36, width: 80, height: 140, tint: "#99aacc"}
      - {material: plain, x: 20, y: 108, width: 56, height: 64, tint: "#ddbb66", count: 2, step: 224}
      - {material: glass, x: 24, y: 112, width: 48, height: 56, tint: "#99aacc", count: 2, step: 224}
      - {material: stone, y: 176, height: 16, tint: "#ccbbcc"}
    props:
      - {kind: lamp, x: 104, y: 18, count: 2, step: 112}
      - {kind: flowers, x: 48, y: 170, count: 2, step: 224}
