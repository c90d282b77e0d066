# Seekers, alone and then in a pack, round a ruined castle. They keep to one side, so standing and
# firing upward no longer works.
level:
  feature: seeker
  tempo: 1.49
  pair_tempo: 0.99
  par: 50
  time_limit: 180
  spill: 4
  setting:
    scenery: 3
    pieces:
      - {kind: block, column: 2, row: 8, width: 2}
      - {kind: block, column: 16, row: 8, width: 2}
  balloons:
    - {wave: 1, kind: seeker, x: 60, y: 40, twin: pair}
    - {wave: 2, kind: floater, size: 3, x: 140, twin: pair}
    - {wave: 2, kind: seeker, x: 40, y: 40, twin: always}
    - {wave: 2, kind: bouncer, size: 3, x: 250, twin: pair}
    - {wave: 3, kind: bouncer, size: 3, x: 130, twin: pair}
    - {wave: 3, kind: seeker, x: 20, count: 2, gap: 3, twin: always}
    - {wave: 3, kind: bouncer, size: 4, x: 250, y: 36, twin: pair}
    - {wave: 4, kind: floater, size: 3, x: 240, twin: pair}
    - {wave: 4, kind: seeker, x: 30, count: 3, gap: 2.5, twin: always}
    - {wave: 4, kind: bouncer, size: 4, x: 110, y: 36, twin: always}
  decor:
    supports: none
    walls:
      - {material: stone, x: 24, y: 56, width: 48, height: 136, tint: "#888899", count: 2, step: 224}
      - {material: stone, x: 20, y: 44, width: 10, height: 14, tint: "#888899", count: 3, step: 23}
      - {material: stone, x: 244, y: 44, width: 10, height: 14, tint: "#888899", count: 3, step: 23}
      - {material: stone, shape: falling, x: 72, y: 96, width: 56, height: 96, tint: "#777788"}
      - {material: stone, shape: rising, x: 192, y: 112, width: 56, height: 80, tint: "#777788"}
      - {material: stone, shape: arch, x: 124, y: 124, width: 72, height: 68, tint: "#888899"}
      - {material: stone, x: 124, y: 112, width: 12, height: 12, tint: "#888899", count: 3, step: 30}
      - {material: leaves, shape: dome, x: 60, y: 168, width: 60, height: 24, tint: "#669988", count: 2, step: 140}
    props:
      - {kind: window, x: 48, y: 88, count: 2, step: 224}
      - {kind: flag, x: 48, y: 32, count: 2, step: 224}
