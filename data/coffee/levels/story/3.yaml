# Three pens with floors of crates. The player chooses which to open, and how many at once.
level:
  feature: crate
  tempo: 0.85
  par: 30
  time_limit: 180
  setting:
    scenery: 1
    pieces:
      - {kind: block, column: 6, row: 0, height: 6}
      - {kind: block, column: 13, row: 0, height: 6}
      - {kind: crate, column: 0, row: 5, width: 6}
      - {kind: crate, column: 7, row: 5, width: 6}
      - {kind: crate, column: 14, row: 5, width: 6}
  balloons:
    - {wave: 1, kind: bouncer, size: 2, x: 40, y: 24}
    - {wave: 1, kind: floater, size: 2, x: 160, y: 30}
    - {wave: 1, kind: floater, size: 1, x: 130, y: 50, direction: left}
    - {wave: 1, kind: bouncer, size: 3, x: 270, y: 24, direction: left}
    - {wave: 1, kind: floater, size: 1, x: 200, y: 130, delay: 3}
