# Ice, alone. The balloons are on a broken bridge over the lake, and only their pieces are small
# enough to fall through it. The player must brake on the mark; the one firm island has no hole
# above it.
level:
  feature: ice
  tempo: 1.44
  pair_tempo: 1.13
  par: 60
  time_limit: 180
  spill: 3
  setting:
    scenery: 3
    pieces:
      - {kind: block, column: 0, row: 5}
      - {kind: block, column: 4, row: 5, width: 2}
      - {kind: block, column: 9, row: 5, width: 2}
      - {kind: block, column: 14, row: 5, width: 2}
      - {kind: block, column: 19, row: 5}
      - {kind: ice, column: 0, width: 9}
      - {kind: ice, column: 11, width: 9}
  balloons:
    - {wave: 1, kind: bouncer, size: 3, x: 30, twin: pair}
    - {wave: 1, kind: bouncer, size: 4, x: 130, twin: pair}
    - {wave: 2, kind: floater, size: 3, x: 140, twin: pair}
    - {wave: 2, kind: bouncer, size: 4, x: 30, twin: always}
    - {wave: 2, kind: floater, size: 3, x: 290, direction: left, twin: pair}
    - {wave: 3, kind: floater, size: 3, x: 40, twin: always}
    - {wave: 3, kind: armoured, size: 3, x: 140, twin: pair}
  decor:
    supports: none
    walls:
      - {material: water, y: 164, height: 28, tint: "#bbeeff"}
      - {material: stone, shape: arch, x: -32, y: 104, width: 96, height: 88, tint: "#8888aa", count: 4, step: 96}
      - {material: stone, y: 92, height: 12, tint: "#8888aa"}
    props:
      - {kind: icicles, x: 16, y: 104, count: 10, step: 32}
      - {kind: pine, x: 16, y: 164, count: 2, step: 288}
      - {kind: flag, x: 160, y: 68}
