# Gusts, alone. They herd the balloons against the breakwater and the far wall, and bend every shot,
# so the place to be is upwind. The windsocks show each one coming.
level:
  feature: gusts
  tempo: 0.88
  par: 60
  time_limit: 180
  setting:
    scenery: 2
    gusts: 70
    pieces:
      - {kind: block, column: 9, row: 3, width: 2, height: 5}
  balloons:
    - {wave: 1, kind: floater, size: 3, x: 40, y: 30}
    - {wave: 2, kind: floater, size: 2, x: 20, y: 20}
    - {wave: 2, kind: floater, size: 2, x: 50, y: 44}
    - {wave: 2, kind: floater, size: 2, x: 80, y: 68}
    - {wave: 2, kind: floater, size: 2, x: 300, y: 20, direction: left}
    - {wave: 2, kind: floater, size: 2, x: 270, y: 44, direction: left}
    - {wave: 2, kind: floater, size: 2, x: 240, y: 68, direction: left}
    - {wave: 3, kind: bouncer, size: 4, x: 60, y: 36}
    - {wave: 3, kind: bouncer, size: 3, x: 260, y: 30, direction: left}
