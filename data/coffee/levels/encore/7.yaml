# Jellies, in the jam works: two of a size that touch become one again, so the halves must be popped
# before they meet.
level:
  feature: jelly
  tempo: 1.69
  pair_tempo: 1.01
  par: 65
  time_limit: 180
  spill: 3
  setting:
    scenery: 4
    pieces:
      - {kind: belt-right, column: 0, width: 5}
      - {kind: belt-left, column: 15, width: 5}
  balloons:
    - {wave: 1, kind: jelly, size: 3, x: 130, twin: pair}
    - {wave: 2, kind: jelly, size: 2, x: 20, count: 4, gap: 0.3, twin: always}
    - {wave: 2, kind: jelly, size: 3, x: 140, twin: pair}
    - {wave: 3, kind: jelly, size: 3, x: 30, count: 3, gap: 0.8, twin: always}
    - {wave: 3, kind: jelly, size: 1, x: 140, count: 2, twin: always}
    - {wave: 4, kind: jelly, size: 3, x: 60, twin: always}
  decor:
    walls:
      - {material: stone, tint: "#776677"}
      - {material: pipes, x: 48, width: 16, height: 80, tint: "#ccaa77", count: 3, step: 104}
      - {material: plain, x: 24, y: 112, width: 64, height: 80, tint: "#aa5588", count: 3, step: 104}
      - {material: glass, x: 24, y: 96, width: 64, height: 16, tint: "#8888aa", count: 3, step: 104}
      - {material: stripes, x: 20, y: 84, width: 72, height: 12, tint: "#ddbbbb", count: 3, step: 104}
      - {material: plain, shape: round, x: 36, y: 132, width: 40, height: 32, tint: "#ddccbb", count: 3, step: 104}
    props:
      - {kind: flowers, x: 56, y: 148, count: 3, step: 104}
      - {kind: lamp, x: 108, y: 12, count: 2, step: 104}
