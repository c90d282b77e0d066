# Cable cars: blocks that run to and fro, so the shelter and the gaps to shoot through keep moving.
level:
  feature: trolley
  tempo: 1.27
  pair_tempo: 1.26
  par: 65
  time_limit: 180
  spill: 3
  setting:
    scenery: 3
    pieces:
      - {kind: trolley, column: 4, row: 4, width: 3}
      - {kind: trolley, column: 13, row: 4, width: 3}
      - {kind: trolley, column: 8, row: 7, width: 4}
  balloons:
    - {wave: 1, kind: bouncer, size: 3, x: 60, y: 24, twin: always}
    - {wave: 2, kind: floater, size: 3, x: 40, y: 24, twin: always}
    - {wave: 2, kind: bouncer, size: 4, x: 200, twin: pair}
    - {wave: 3, kind: armoured, size: 3, x: 140, y: 24, twin: pair}
    - {wave: 3, kind: bouncer, size: 4, x: 30, twin: always}
    - {wave: 3, kind: seeker, x: 20, y: 40, twin: pair}
    - {wave: 3, kind: floater, size: 3, x: 100, y: 24, twin: pair}
    - {wave: 3, kind: armoured, size: 2, x: 60, twin: always}
  decor:
    walls:
      - {material: rock, shape: gable, x: 20, y: 70, width: 280, height: 122, tint: "#aaaacc"}
      - {material: plain, shape: gable, x: 125, y: 70, width: 70, height: 30, tint: "#ffffff"}
      - {material: truss, x: 8, y: 52, width: 16, height: 140, tint: "#cc7777", count: 2, step: 288}
      - {material: plates, y: 48, width: 32, height: 8, tint: "#cc7777", count: 2, step: 288}
      - {material: boards, x: 116, y: 156, width: 88, height: 36, tint: "#cc9977"}
      - {material: tiles, shape: gable, x: 104, y: 134, width: 112, height: 24, tint: "#eeeeff"}
    props:
      - {kind: gear, x: 16, y: 104, count: 2, step: 288}
      - {kind: door, x: 160, y: 174}
      - {kind: window, x: 132, y: 174, count: 2, step: 56}
      - {kind: pine, x: 60, y: 164, count: 2, step: 30}
      - {kind: pine, x: 232, y: 164, count: 2, step: 30}
