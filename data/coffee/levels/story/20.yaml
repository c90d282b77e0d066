# The boiler blows through the middle of the floor and its pipes blow at the sides, by turns, so the
# player must keep changing places. The steam throws the big balloons back up.
level:
  feature: vent
  tempo: 0.73
  pair_tempo: 1.94
  par: 60
  time_limit: 180
  spill: 1
  setting:
    scenery: 4
    pieces:
      - {kind: late-vent, column: 3}
      - {kind: vent, column: 9}
      - {kind: late-vent, column: 16}
  balloons:
    - {wave: 1, kind: armoured, size: 3, x: 40, y: 30, direction: left, twin: pair}
    - {wave: 1, kind: armoured, size: 3, x: 280, y: 30, delay: 4, twin: pair}
    - {wave: 2, kind: armoured, size: 4, x: 280, y: 36, twin: pair}
    - {wave: 2, kind: armoured, size: 3, x: 40, y: 30, direction: left, delay: 6, twin: pair}
    - {wave: 3, kind: bouncer, size: 4, x: 60, y: 36, twin: pair}
    - {wave: 3, kind: floater, size: 3, x: 250, y: 30, delay: 4, twin: pair}
  gifts:
    - {wave: 1, kind: coffee, x: 100}
  decor:
    walls:
      - {material: brick, tint: "#665577"}
      - {material: pipes, x: 20, width: 8, tint: "#cc9977", count: 2, step: 272}
      - {material: plates, x: 24, y: 92, width: 272, height: 8, tint: "#cc9977"}
      - {material: pipes, x: 148, width: 24, height: 56, tint: "#9999aa"}
      - {material: plates, shape: dome, x: 96, y: 40, width: 128, height: 48, tint: "#bb7766"}
      - {material: plates, x: 96, y: 88, width: 128, height: 104, tint: "#bb7766"}
      - {material: plain, x: 94, y: 86, width: 132, height: 4, tint: "#ddbb77"}
      - {material: plain, x: 94, y: 140, width: 132, height: 4, tint: "#ddbb77"}
    props:
      - {kind: fire, x: 160, y: 176}
      - {kind: gauge, x: 128, y: 114, count: 3, step: 32}
      - {kind: gear, x: 68, y: 48, count: 2, step: 184}
      - {kind: porthole, x: 160, y: 66}
      - {kind: barrel, x: 54, y: 180, count: 2, step: 212}
