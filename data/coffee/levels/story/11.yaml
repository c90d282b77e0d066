# Cranes hang shields under the only gaps in the deck, so nothing straight gets through. The wind
# bends the slanting shots that do.
level:
  feature: block
  tempo: 0.95
  par: 65
  time_limit: 180
  setting:
    scenery: 2
    gusts: 36
    pieces:
      - {kind: block, column: 0, row: 4, width: 4}
      - {kind: block, column: 7, row: 4, width: 6}
      - {kind: block, column: 16, row: 4, width: 4}
      - {kind: block, column: 4, row: 8, width: 3}
      - {kind: block, column: 13, row: 8, width: 3}
  balloons:
    - {wave: 1, kind: armoured, size: 3, x: 160, y: 24}
    - {wave: 1, kind: bouncer, size: 2, x: 30, y: 24}
    - {wave: 1, kind: bouncer, size: 2, x: 290, y: 24, direction: left}
    - {wave: 2, kind: floater, size: 3, x: 160, y: 24, direction: left}
    - {wave: 2, kind: armoured, size: 2, x: 30, y: 24}
    - {wave: 2, kind: armoured, size: 2, x: 290, y: 24, direction: left}
