# A hold packed with balloons and three bombs. One shot at a bomb sets off a chain; opening the hold
# by hand is a flood.
level:
  feature: bomb
  tempo: 0.9
  par: 30
  time_limit: 180
  setting:
    scenery: 2
    pieces:
      - {kind: block, column: 3, row: 0, height: 6}
      - {kind: block, column: 16, row: 0, height: 6}
      - {kind: crate, column: 4, row: 5, width: 12}
  balloons:
    - {wave: 1, kind: bomb, x: 160, y: 60}
    - {wave: 1, kind: bomb, x: 100, y: 50, direction: left}
    - {wave: 1, kind: bomb, x: 220, y: 50}
    - {wave: 1, kind: bouncer, size: 3, x: 80, y: 20}
    - {wave: 1, kind: bouncer, size: 3, x: 240, y: 20, direction: left}
    - {wave: 1, kind: bouncer, size: 3, x: 140, y: 20, direction: left}
    - {wave: 1, kind: bouncer, size: 3, x: 185, y: 20}
    - {wave: 1, kind: floater, size: 2, x: 120, y: 40}
    - {wave: 1, kind: floater, size: 2, x: 200, y: 40, direction: left}
    - {wave: 1, kind: bouncer, size: 2, x: 20, y: 120, delay: 2}
    - {wave: 2, kind: bomb, x: 160, y: 30}
    - {wave: 2, kind: bouncer, size: 4, x: 110, y: 36}
    - {wave: 2, kind: bouncer, size: 4, x: 210, y: 36, direction: left}
