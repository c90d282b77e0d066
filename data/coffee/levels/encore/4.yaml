# Hives, in the orchard: each lets floaters out until it is shot down, so the player must get past
# the swarm to its source.
level:
  feature: hive
  tempo: 1.75
  pair_tempo: 1.05
  par: 80
  time_limit: 180
  spill: 3
  setting:
    scenery: 3
    pieces:
      - {kind: crate, column: 2, row: 6, width: 3}
      - {kind: crate, column: 15, row: 6, width: 3}
      - {kind: crate, column: 8, row: 5, width: 4}
  balloons:
    - {wave: 1, kind: floater, size: 2, x: 220, y: 40, direction: left, twin: pair}
    - {wave: 1, kind: hive, x: 100, twin: pair}
    - {wave: 2, kind: bouncer, size: 3, x: 140, y: 50, twin: pair}
    - {wave: 2, kind: hive, x: 40, y: 24, twin: always}
    - {wave: 2, kind: armoured, size: 3, x: 60, y: 50, twin: pair}
    - {wave: 3, kind: floater, size: 3, x: 70, y: 70, twin: always}
    - {wave: 3, kind: hive, x: 30, y: 20, twin: always}
    - {wave: 3, kind: hive, x: 130, y: 52, twin: pair}
    - {wave: 4, kind: armoured, size: 3, x: 100, y: 70, twin: pair}
    - {wave: 4, kind: hive, x: 30, y: 20, twin: always}
    - {wave: 4, kind: hive, x: 110, y: 48, twin: always}
    - {wave: 4, kind: bouncer, size: 4, x: 140, y: 60, twin: pair}
    - {wave: 4, kind: armoured, size: 4, x: 250, y: 70, twin: pair}
  decor:
    walls:
      - {material: rock, x: 48, y: 80, width: 16, height: 112, tint: "#886655", count: 2, step: 208}
      - {material: leaves, shape: round, x: -12, y: 60, width: 76, height: 52, tint: "#447766", count: 2, step: 208}
      - {material: leaves, shape: round, x: 48, y: 60, width: 76, height: 52, tint: "#447766", count: 2, step: 208}
      - {material: leaves, shape: round, x: 12, y: 28, width: 88, height: 64, tint: "#558866", count: 2, step: 208}
      - {material: leaves, shape: dome, x: 60, y: 150, width: 200, height: 42, tint: "#559966"}
      - {material: planks, x: 104, y: 160, width: 28, height: 26, tint: "#eedd99", count: 3, step: 42}
      - {material: tiles, shape: gable, x: 100, y: 148, width: 36, height: 12, tint: "#bb7766", count: 3, step: 42}
      - {material: boards, y: 176, width: 8, height: 16, tint: "#eeddcc", count: 7, step: 12}
      - {material: boards, x: 240, y: 176, width: 8, height: 16, tint: "#eeddcc", count: 7, step: 12}
    props:
      - {kind: flowers, x: 118, y: 188, count: 3, step: 42}
      - {kind: fruit, x: 80, y: 180, count: 2, step: 160}
rooms: {hive_hits: 14, hive_time: 1.3}
