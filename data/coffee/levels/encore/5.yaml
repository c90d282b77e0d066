# The mine is dark. Beyond the lamp only eyes show, and the beams that turn the balloons must be
# remembered.
level:
  feature: dark
  tempo: 1.75
  pair_tempo: 1.08
  par: 85
  time_limit: 180
  spill: 3
  setting:
    scenery: 3
    dark: true
    pieces:
      - {kind: block, column: 3, row: 6, width: 3}
      - {kind: block, column: 14, row: 6, width: 3}
      - {kind: crate, column: 8, row: 4, width: 4}
  balloons:
    - {wave: 1, kind: bouncer, size: 3, x: 130, twin: pair}
    - {wave: 2, kind: floater, size: 3, x: 40, twin: always}
    - {wave: 2, kind: bouncer, size: 3, x: 240, direction: left, twin: pair}
    - {wave: 3, kind: floater, size: 3, x: 280, direction: left, count: 2, twin: pair}
    - {wave: 3, kind: bouncer, size: 4, x: 70, y: 36, twin: pair}
    - {wave: 3, kind: bomb, x: 160}
    - {wave: 4, kind: armoured, size: 3, x: 260, direction: left, twin: pair}
    - {wave: 4, kind: bouncer, size: 4, x: 60, y: 36, twin: always}
    - {wave: 4, kind: seeker, x: 20, twin: pair}
    - {wave: 4, kind: floater, size: 3, x: 120, twin: pair}
    - {wave: 5, kind: armoured, size: 3, x: 40, twin: always}
    - {wave: 5, kind: floater, size: 3, x: 140, twin: always}
  decor:
    walls:
      - {material: rock, tint: "#aa9988"}
      - {material: plain, shape: dome, x: 120, y: 120, width: 80, height: 72, tint: "#332233"}
      - {material: boards, x: 112, y: 112, width: 8, height: 80, tint: "#bb8866", count: 2, step: 88}
      - {material: planks, x: 108, y: 108, width: 104, height: 8, tint: "#bb8866"}
      - {material: truss, y: 186, height: 6, tint: "#aaaabb"}
      - {material: rock, shape: dome, x: 138, y: 158, width: 44, height: 20, tint: "#555566"}
      - {material: plates, shape: hull, x: 134, y: 168, width: 52, height: 18, tint: "#aa9999"}
    props:
      - {kind: crystal, x: 24, y: 180, count: 2, step: 272}
      - {kind: crystal, x: 72, y: 85, count: 2, step: 176}
      - {kind: crystal, x: 96, y: 180, count: 2, step: 128}
      - {kind: lamp, x: 160, y: 128}
      - {kind: barrel, x: 72, y: 180}
