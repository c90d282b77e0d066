# A storeroom has three lofts with floors of crates. The player chooses which to open, and how many
# at once.
level:
  feature: crate
  tempo: 0.85
  par: 65
  time_limit: 180
  spill: 3
  setting:
    scenery: 1
    pieces:
      - {kind: block, column: 6, row: 0, height: 6}
      - {kind: block, column: 13, row: 0, height: 6}
      - {kind: crate, column: 0, row: 5, width: 6}
      - {kind: crate, column: 7, row: 5, width: 6}
      - {kind: crate, column: 14, row: 5, width: 6}
  balloons:
    - {wave: 1, kind: bouncer, size: 2, x: 40, y: 24, twin: always}
    - {wave: 1, kind: bouncer, size: 3, x: 50, y: 40, twin: pair}
    - {wave: 1, kind: floater, size: 2, x: 150, twin: pair}
    - {wave: 1, kind: bouncer, size: 3, x: 270, y: 24, direction: left}
    - {wave: 2, kind: bouncer, size: 3, x: 40, y: 24, twin: always}
    - {wave: 2, kind: floater, size: 2, x: 140, twin: pair}
    - {wave: 3, kind: bouncer, size: 3, x: 140, y: 24, twin: pair}
    - {wave: 3, kind: floater, size: 2, x: 40, twin: pair}
    - {wave: 3, kind: bouncer, size: 2, x: 260, y: 40, twin: pair}
    - {wave: 4, kind: bouncer, size: 3, x: 260, y: 24, twin: pair}
  gifts:
    - {wave: 2, kind: coffee, x: 160}
    - {wave: 3, kind: coffee, x: 160}
  decor:
    walls:
      - {material: brick, y: 96, height: 96, tint: "#aa8888"}
      - {material: boards, height: 96, tint: "#aa8877"}
      - {material: planks, y: 92, height: 8, tint: "#886655"}
      - {material: planks, x: 8, y: 150, width: 80, height: 4, tint: "#886655", count: 2, step: 224}
      - {material: plain, shape: dome, x: 136, y: 132, width: 48, height: 60, tint: "#665544"}
    props:
      - {kind: window, x: 48, y: 36, count: 3, step: 112}
      - {kind: sack, x: 24, y: 139, count: 3, step: 24}
      - {kind: sack, x: 248, y: 139, count: 3, step: 24}
      - {kind: barrel, x: 22, y: 180, count: 3, step: 22}
      - {kind: barrel, x: 254, y: 180, count: 3, step: 22}
      - {kind: door, x: 160, y: 174}
      - {kind: lamp, x: 160, y: 112}
rooms: {easy_coffees: 4, normal_coffees: 3, hard_coffees: 2}   # In town there is a cup to spare.
