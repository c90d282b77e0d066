# Drains, under the town: a balloon that lands in one drops out of the ceiling on the other side, so
# the sky is never safe and the drain is.
level:
  feature: drain
  tempo: 1.75
  pair_tempo: 0.99
  par: 65
  time_limit: 180
  spill: 3
  setting:
    scenery: 1
    pieces:
      - {kind: drain, column: 2, width: 3}
      - {kind: drain, column: 12, width: 3}
  balloons:
    - {wave: 1, kind: bouncer, size: 3, x: 40, twin: pair}
    - {wave: 1, kind: bouncer, size: 3, x: 200, twin: pair}
    - {wave: 2, kind: armoured, size: 3, x: 60, twin: always}
    - {wave: 2, kind: bouncer, size: 2, x: 20, count: 3, twin: pair}
    - {wave: 3, kind: floater, size: 3, x: 260, direction: left, twin: pair}
    - {wave: 3, kind: bouncer, size: 4, x: 60, y: 36, twin: always}
    - {wave: 4, kind: armoured, size: 3, x: 250, direction: left, twin: pair}
    - {wave: 4, kind: bouncer, size: 4, x: 90, y: 36, twin: always}
    - {wave: 4, kind: bouncer, size: 2, x: 20, count: 2, twin: pair}
  decor:
    walls:
      - {material: brick, tint: "#778888"}
      - {material: plain, shape: dome, x: 16, y: 72, width: 80, height: 120, tint: "#334444", count: 3, step: 104}
      - {material: stone, y: 44, height: 8, tint: "#99aaaa"}
      - {material: plates, shape: round, x: 40, y: 104, width: 32, height: 32, tint: "#aa9988", count: 3, step: 104}
      - {material: plain, shape: round, x: 45, y: 109, width: 22, height: 22, tint: "#223333", count: 3, step: 104}
      - {material: water, x: 48, y: 122, width: 16, height: 58, tint: "#77ccbb", count: 3, step: 104}
      - {material: water, y: 176, height: 16, tint: "#66aa99"}
    props:
      - {kind: lamp, x: 108, y: 100, count: 2, step: 104}
      - {kind: gauge, x: 24, y: 28}
      - {kind: barrel, x: 300, y: 180}
