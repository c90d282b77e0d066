# The last beans, at the empty mill: the gun holds four, a hit gives one back, and a miss must be
# waited for.
level:
  feature: beans
  tempo: 1.75
  pair_tempo: 1.07
  par: 70
  time_limit: 180
  spill: 3
  setting:
    scenery: 1
    pieces:
      - {kind: awning, column: 8, row: 8, width: 4}
  balloons:
    - {wave: 1, kind: bouncer, size: 3, x: 130, twin: pair}
    - {wave: 2, kind: floater, size: 3, x: 60, twin: pair}
    - {wave: 2, kind: bouncer, size: 3, x: 260, direction: left, twin: pair}
    - {wave: 3, kind: bouncer, size: 3, x: 240, direction: left, twin: pair}
    - {wave: 3, kind: bouncer, size: 4, x: 90, y: 36, twin: pair}
    - {wave: 3, kind: floater, size: 2, x: 20, twin: pair}
    - {wave: 4, kind: bouncer, size: 3, x: 40, twin: always}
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
