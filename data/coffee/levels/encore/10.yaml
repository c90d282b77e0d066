# Thunder, among the lightning rods: a bolt strikes where each large one has popped, so the player
# must shoot and move on.
level:
  feature: thunder
  tempo: 1.59
  pair_tempo: 1.13
  par: 60
  time_limit: 180
  spill: 3
  setting:
    scenery: 2
    rain_clouds: 1
  balloons:
    - {wave: 1, kind: thunder, size: 3, x: 130, twin: pair}
    - {wave: 2, kind: thunder, size: 3, x: 40, twin: always}
    - {wave: 2, kind: thunder, size: 2, x: 140, twin: pair}
    - {wave: 3, kind: thunder, size: 3, x: 40, twin: always}
    - {wave: 3, kind: bouncer, size: 3, x: 130, twin: pair}
    - {wave: 3, kind: floater, size: 3, x: 250, twin: pair}
    - {wave: 4, kind: thunder, size: 3, x: 60, twin: always}
  decor:
    walls:
      - {material: truss, x: 40, y: 48, width: 16, height: 144, tint: "#99aabb", count: 2, step: 224}
      - {material: plates, shape: gable, x: 40, y: 12, width: 16, height: 36, tint: "#ffcc77", count: 2, step: 224}
      - {material: plain, y: 62, height: 1, tint: "#333344"}
      - {material: brick, x: 104, y: 128, width: 112, height: 64, tint: "#aa8888"}
      - {material: plates, shape: dome, x: 120, y: 88, width: 80, height: 40, tint: "#77bbaa"}
      - {material: pipes, x: 156, y: 36, width: 8, height: 54, tint: "#ffcc77"}
      - {material: plain, x: 100, y: 126, width: 120, height: 4, tint: "#ddccbb"}
    props:
      - {kind: window, x: 124, y: 156, count: 2, step: 72}
      - {kind: door, x: 160, y: 174}
      - {kind: flag, x: 160, y: 24}
      - {kind: porthole, x: 160, y: 110}
