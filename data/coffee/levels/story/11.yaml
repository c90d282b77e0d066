# Cranes hang containers under the gaps in their jibs, so little that is straight gets through. The
# wind bends the slanting shots that do.
level:
  feature: block
  tempo: 1.25
  pair_tempo: 1.27
  par: 55
  time_limit: 180
  spill: 4
  setting:
    scenery: 2
    gusts: 36
    pieces:
      - {kind: block, column: 0, row: 4, width: 2}
      - {kind: block, column: 9, row: 4, width: 2}
      - {kind: block, column: 18, row: 4, width: 2}
      - {kind: block, column: 4, row: 7, width: 2}
      - {kind: block, column: 14, row: 7, width: 2}
  balloons:
    - {wave: 1, kind: armoured, size: 3, x: 140, y: 24, twin: pair}
    - {wave: 1, kind: bouncer, size: 2, x: 30, y: 24, twin: always}
    - {wave: 2, kind: armoured, size: 3, x: 30, y: 24, twin: always}
    - {wave: 2, kind: floater, size: 3, x: 150, y: 24, direction: left, twin: pair}
    - {wave: 2, kind: bouncer, size: 4, x: 90, y: 36, twin: pair}
    - {wave: 3, kind: armoured, size: 3, x: 90, twin: always}
    - {wave: 3, kind: floater, size: 3, x: 150, twin: pair}
  decor:
    supports: chains
    walls:
      - {material: truss, height: 16, tint: "#ffbb55"}
      - {material: truss, x: 16, y: 16, width: 16, height: 176, tint: "#ffbb55", count: 2, step: 272}
      - {material: plates, x: 32, y: 16, width: 28, height: 22, tint: "#eeaa55", count: 2, step: 228}
      - {material: glass, x: 38, y: 20, width: 16, height: 12, tint: "#ffffff", count: 2, step: 228}
      - {material: stripes, x: 40, y: 164, width: 64, height: 28, tint: "#bb7777", count: 2, step: 176}
      - {material: stripes, x: 108, y: 164, width: 104, height: 28, tint: "#77aa99"}
      - {material: stripes, x: 124, y: 136, width: 64, height: 28, tint: "#aa99cc"}
    props:
      - {kind: anchor, x: 160, y: 178}
      - {kind: flag, x: 200, y: 152}
