# A roof stops shots and balloons alike. It is a shelter, but only a slanting shot gets out from
# under it.
level:
  feature: block
  tempo: 0.82
  par: 40
  time_limit: 180
  setting:
    scenery: 1
    pieces:
      - {kind: block, column: 7, row: 6, width: 6}
  balloons:
    - {wave: 1, kind: bouncer, size: 3, x: 160, y: 30}
    - {wave: 2, kind: bouncer, size: 2, x: 130, y: 30, direction: left}
    - {wave: 2, kind: bouncer, size: 2, x: 190, y: 30}
    - {wave: 2, kind: floater, size: 2, x: 160, y: 40, delay: 2}
