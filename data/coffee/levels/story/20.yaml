# Vents, alone, in front of the boiler: two rows that blow by turns and cut the floor into cells.
# They also throw balloons back up.
level:
  feature: vent
  tempo: 1.2
  pair_tempo: 0.92
  par: 60
  time_limit: 180
  spill: 3
  setting:
    scenery: 4
    pieces:
      - {kind: vent, column: 3}
      - {kind: late-vent, column: 7}
      - {kind: late-vent, column: 12}
      - {kind: vent, column: 16}
  balloons:
    - {wave: 1, kind: bouncer, size: 3, x: 130, twin: pair}
    - {wave: 2, kind: bouncer, size: 3, x: 260, direction: left, twin: pair}
    - {wave: 2, kind: bouncer, size: 4, x: 80, y: 36, twin: pair}
    - {wave: 3, kind: armoured, size: 3, x: 60, twin: always}
    - {wave: 3, kind: floater, size: 2, x: 140, twin: pair}
    - {wave: 4, kind: floater, size: 3, x: 100, twin: pair}
  decor:
    walls:
      - {material: brick, tint: "#665577"}
      - {material: pipes, x: 52, width: 8, tint: "#cc9977", count: 2, step: 208}
      - {material: plates, x: 56, y: 92, width: 208, height: 8, tint: "#cc9977"}
      - {material: pipes, x: 148, width: 24, height: 56, tint: "#9999aa"}
      - {material: plates, shape: dome, x: 96, y: 40, width: 128, height: 48, tint: "#bb7766"}
      - {material: plates, x: 96, y: 88, width: 128, height: 104, tint: "#bb7766"}
      - {material: plain, x: 94, y: 86, width: 132, height: 4, tint: "#ddbb77"}
      - {material: plain, x: 94, y: 140, width: 132, height: 4, tint: "#ddbb77"}
    props:
      - {kind: fire, x: 160, y: 176}
      - {kind: gauge, x: 128, y: 114, count: 3, step: 32}
      - {kind: gear, x: 20, y: 60, count: 2, step: 280}
      - {kind: porthole, x: 160, y: 66}
      - {kind: barrel, x: 22, y: 180, count: 2, step: 276}
