# Ice, alone. The balloons are above a sheet with four holes in it, and only their pieces are small
# enough to fall through. The player must brake on the mark; the one firm island has no hole above it.
level:
  feature: ice
  tempo: 0.95
  par: 60
  time_limit: 180
  setting:
    scenery: 3
    pieces:
      - {kind: block, column: 0, row: 5, width: 2}
      - {kind: block, column: 4, row: 5, width: 2}
      - {kind: block, column: 8, row: 5, width: 4}
      - {kind: block, column: 14, row: 5, width: 2}
      - {kind: block, column: 18, row: 5, width: 2}
      - {kind: ice, column: 0, width: 9}
      - {kind: ice, column: 11, width: 9}
  balloons:
    - {wave: 1, kind: bouncer, size: 4, x: 160, y: 30}
    - {wave: 2, kind: bouncer, size: 4, x: 30, y: 30}
    - {wave: 2, kind: floater, size: 4, x: 290, y: 30, direction: left}
