# The last beans, at the mill: the gun holds four, and only a hit gives one back. Big balloons wait
# on the sails, and grain pours out below in a line so thick that a careful bean never misses.
level:
  feature: beans
  tempo: 1.58
  pair_tempo: 0.89
  par: 70
  time_limit: 180
  spill: 3
  setting:
    scenery: 1
    pieces:
      - {kind: crate, column: 0, row: 4, width: 8}
      - {kind: crate, column: 12, row: 4, width: 8}
      - {kind: block, column: 8, row: 0, height: 5}
      - {kind: block, column: 11, row: 0, height: 5}
  balloons:
    - {wave: 1, kind: bouncer, size: 3, x: 40, y: 24, twin: always}
    - {wave: 1, kind: bouncer, size: 2, x: 156, y: 96, direction: left, count: 6, gap: 0.3, twin: pair}
    - {wave: 2, kind: armoured, size: 3, x: 40, y: 24, twin: always}
    - {wave: 2, kind: bouncer, size: 2, x: 164, y: 96, count: 8, gap: 0.3, twin: pair}
    - {wave: 3, kind: bouncer, size: 4, x: 60, y: 32, twin: always}
    - {wave: 3, kind: floater, size: 2, x: 156, y: 96, direction: left, count: 3, gap: 0.4, twin: pair}
  decor:
    walls:
      - {material: leaves, shape: dome, x: -40, y: 160, width: 400, height: 32, tint: "#ccbb77"}
      - {material: stone, x: 136, y: 60, width: 48, height: 132, tint: "#eeddcc"}
      - {material: stone, shape: rising, x: 116, y: 60, width: 20, height: 132, tint: "#eeddcc"}
      - {material: stone, shape: falling, x: 184, y: 60, width: 20, height: 132, tint: "#ddccbb"}
      - {material: tiles, shape: dome, x: 136, y: 32, width: 48, height: 28, tint: "#bb7766"}
      - {material: net, x: 64, y: 56, width: 192, height: 14, tint: "#aa7766"}
      - {material: net, x: 153, width: 14, height: 126, tint: "#aa7766"}
      - {material: planks, x: 60, y: 54, width: 200, height: 3, tint: "#775544"}
      - {material: boards, x: 151, width: 3, height: 126, tint: "#775544"}
    props:
      - {kind: porthole, x: 153, y: 56}
      - {kind: door, x: 160, y: 174}
      - {kind: sack, x: 100, y: 181, count: 2, step: 120}
rooms: {beans: 4, bean_time: 1}
