# Gusts, alone. They herd the balloons against the lighthouse and the far wall, and bend every shot,
# so the place to be is upwind. The windsocks show each one coming.
level:
  feature: gusts
  tempo: 1.15
  pair_tempo: 1.14
  par: 55
  time_limit: 180
  spill: 4
  setting:
    scenery: 2
    gusts: 60
    pieces:
      - {kind: block, column: 9, row: 4, width: 2, height: 2}
  balloons:
    - {wave: 1, kind: floater, size: 3, x: 40, twin: pair}
    - {wave: 1, kind: floater, size: 2, x: 280, direction: left, twin: pair}
    - {wave: 2, kind: floater, size: 3, x: 80, y: 60, twin: pair}
    - {wave: 2, kind: floater, size: 2, x: 20, y: 20, twin: always}
    - {wave: 2, kind: floater, size: 2, x: 50, y: 44, twin: always}
    - {wave: 2, kind: bouncer, size: 3, x: 200, twin: pair}
    - {wave: 3, kind: bouncer, size: 3, x: 260, direction: left, twin: pair}
    - {wave: 3, kind: bouncer, size: 4, x: 60, y: 36, twin: pair}
    - {wave: 3, kind: floater, size: 3, x: 100, twin: always}
  decor:
    supports: none
    walls:
      - {material: rock, shape: dome, x: 84, y: 160, width: 152, height: 32, tint: "#8888aa"}
      - {material: plain, x: 140, y: 64, width: 40, height: 112, tint: "#ffeeee"}
      - {material: plain, x: 140, y: 104, width: 40, height: 18, tint: "#dd7777"}
      - {material: plain, x: 140, y: 140, width: 40, height: 18, tint: "#dd7777"}
      - {material: glass, x: 144, y: 36, width: 32, height: 28, tint: "#ffee66"}
      - {material: tiles, shape: dome, x: 140, y: 20, width: 40, height: 16, tint: "#cc6666"}
      - {material: truss, x: 132, y: 56, width: 56, height: 8, tint: "#555566"}
      - {material: planks, y: 176, width: 96, height: 6, tint: "#aa8877", count: 2, step: 224}
    props:
      - {kind: door, x: 160, y: 174}
      - {kind: porthole, x: 160, y: 131}
      - {kind: flag, x: 160, y: 9}
      - {kind: barrel, x: 206, y: 180}
