# Rain, alone, at the watermill: a wall that moves. Shots go out in it, and the balloons hide there.
level:
  feature: rain
  tempo: 1.1
  pair_tempo: 1.24
  par: 55
  time_limit: 180
  spill: 3
  setting:
    scenery: 3
    rain_clouds: 2
  balloons:
    - {wave: 1, kind: floater, size: 3, x: 260, y: 40, direction: left, twin: pair}
    - {wave: 1, kind: bouncer, size: 3, x: 60, twin: pair}
    - {wave: 2, kind: bouncer, size: 3, x: 130, twin: pair}
    - {wave: 2, kind: floater, size: 3, x: 40, twin: always}
    - {wave: 3, kind: floater, size: 3, x: 250, direction: left, twin: pair}
    - {wave: 3, kind: bouncer, size: 4, x: 70, y: 36, twin: pair}
    - {wave: 3, kind: armoured, size: 2, x: 150, twin: pair}
  decor:
    walls:
      - {material: rock, shape: falling, x: -40, y: 60, width: 150, height: 132, tint: "#9999aa"}
      - {material: water, x: 52, y: 96, width: 28, height: 96, tint: "#88ccff"}
      - {material: planks, x: 40, y: 92, width: 100, height: 6, tint: "#997766"}
      - {material: stone, x: 124, y: 136, width: 140, height: 56, tint: "#bbbbcc"}
      - {material: boards, x: 124, y: 88, width: 140, height: 48, tint: "#ddbb99"}
      - {material: tiles, shape: gable, x: 108, y: 44, width: 172, height: 46, tint: "#aa6677"}
      - {material: water, y: 180, width: 124, height: 12, tint: "#88ccff"}
    props:
      - {kind: gear, x: 104, y: 160}
      - {kind: door, x: 196, y: 174}
      - {kind: window, x: 156, y: 112, count: 3, step: 38}
      - {kind: flowers, x: 156, y: 129, count: 3, step: 38}
      - {kind: pine, x: 292, y: 164}
      - {kind: pine, x: 14, y: 76}
      - {kind: sack, x: 232, y: 181, count: 2, step: 18}
