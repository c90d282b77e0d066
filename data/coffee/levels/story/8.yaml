# Armour, alone, beside an ironclad in dry dock: a shell takes several shots, so the player must
# follow one balloon instead of spraying.
level:
  feature: armoured
  tempo: 0.99
  pair_tempo: 1.13
  par: 55
  time_limit: 180
  spill: 4
  setting:
    scenery: 2
  balloons:
    - {wave: 1, kind: armoured, size: 3, x: 130, twin: pair}
    - {wave: 2, kind: armoured, size: 2, x: 50, y: 40, twin: always}
    - {wave: 2, kind: armoured, size: 3, x: 220, y: 36, direction: left, twin: pair}
    - {wave: 3, kind: armoured, size: 3, x: 280, y: 40, direction: left, twin: pair}
    - {wave: 3, kind: armoured, size: 4, x: 80, y: 36, twin: pair}
    - {wave: 3, kind: armoured, size: 2, x: 20, twin: pair}
    - {wave: 4, kind: armoured, size: 3, x: 40, twin: always}
  decor:
    walls:
      - {material: plates, x: 112, y: 44, width: 24, height: 48, tint: "#cc8877", count: 2, step: 48}
      - {material: plain, x: 112, y: 50, width: 24, height: 6, tint: "#eeddcc", count: 2, step: 48}
      - {material: plates, x: 84, y: 84, width: 152, height: 32, tint: "#ccccdd"}
      - {material: plates, shape: hull, x: 12, y: 116, width: 296, height: 60, tint: "#8899aa"}
      - {material: plain, x: 12, y: 116, width: 296, height: 4, tint: "#ddddee"}
      - {material: plain, shape: hull, x: 40, y: 160, width: 240, height: 18, tint: "#aa6666"}
      - {material: truss, x: 64, y: 176, width: 32, height: 16, tint: "#cc9966", count: 3, step: 80}
    props:
      - {kind: porthole, x: 104, y: 100, count: 5, step: 28}
      - {kind: porthole, x: 88, y: 136, count: 6, step: 32}
      - {kind: anchor, x: 48, y: 138}
      - {kind: flag, x: 288, y: 104}
      - {kind: lifebuoy, x: 30, y: 106}
