# Belts, alone: they run outward, so whoever stands still is taken to a corner. The one still spot
# has a roof over it.
level:
  feature: belt
  tempo: 1
  par: 40
  time_limit: 180
  setting:
    scenery: 4
    pieces:
      - {kind: belt-left, column: 0, width: 9}
      - {kind: belt-right, column: 11, width: 9}
      - {kind: block, column: 8, row: 7, width: 4}
  balloons:
    - {wave: 1, kind: bouncer, size: 3, x: 100, y: 30, direction: left}
    - {wave: 1, kind: bouncer, size: 3, x: 220, y: 30}
    - {wave: 2, kind: floater, size: 3, x: 160, y: 30}
    - {wave: 2, kind: bouncer, size: 3, x: 30, y: 30}
    - {wave: 2, kind: bouncer, size: 3, x: 290, y: 30, direction: left}
