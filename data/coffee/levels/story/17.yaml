# Balloons pour down a snowy stair of ledges, one after another, onto ice at its foot. Thin them
# from below or be buried.
level:
  feature: ice
  tempo: 1.42
  pair_tempo: 1.13
  par: 65
  time_limit: 180
  spill: 4
  setting:
    scenery: 3
    pieces:
      - {kind: block, column: 0, row: 3, width: 3}
      - {kind: block, column: 4, row: 5, width: 3}
      - {kind: block, column: 8, row: 7, width: 3}
      - {kind: ice, column: 11, width: 9}
  balloons:
    - {wave: 1, kind: bouncer, size: 2, x: 12, y: 14, count: 4, gap: 0.5}
    - {wave: 1, kind: bouncer, size: 3, x: 200, twin: pair}
    - {wave: 2, kind: bouncer, size: 3, x: 18, y: 16, count: 4, gap: 0.7}
    - {wave: 2, kind: bomb, x: 18, y: 16, delay: 2}
    - {wave: 2, kind: floater, size: 3, x: 280, direction: left, twin: pair}
    - {wave: 3, kind: bouncer, size: 3, x: 18, y: 16, count: 3, gap: 0.7, twin: pair}
    - {wave: 3, kind: bouncer, size: 4, x: 200, y: 36, twin: pair}
    - {wave: 3, kind: seeker, x: 300, delay: 1, twin: pair}
  decor:
    supports: none
    walls:
      - {material: plain, shape: falling, x: -8, y: 20, width: 290, height: 172, tint: "#eeeeff"}
      - {material: rock, shape: falling, x: -8, y: 56, width: 230, height: 136, tint: "#aaaacc"}
      - {material: boards, x: 252, y: 152, width: 60, height: 40, tint: "#cc9977"}
      - {material: tiles, shape: gable, x: 240, y: 124, width: 84, height: 30, tint: "#eeeeff"}
      - {material: brick, x: 294, y: 120, width: 10, height: 20, tint: "#aa8888"}
    props:
      - {kind: pine, x: 24, y: 28}
      - {kind: pine, x: 104, y: 56}
      - {kind: pine, x: 228, y: 164}
      - {kind: icicles, x: 16, y: 72, count: 2, step: 32}
      - {kind: icicles, x: 104, y: 104}
      - {kind: icicles, x: 168, y: 136}
      - {kind: window, x: 268, y: 172}
      - {kind: door, x: 296, y: 174}
