# Awnings throw balloons high and keep them off whoever stands beneath, but shots pass through. The
# gaps are where they come down.
level:
  feature: awning
  tempo: 0.9
  par: 35
  time_limit: 180
  setting:
    scenery: 1
    pieces:
      - {kind: awning, column: 0, row: 8, width: 5}
      - {kind: awning, column: 8, row: 8, width: 4}
      - {kind: awning, column: 15, row: 8, width: 5}
  balloons:
    - {wave: 1, kind: bouncer, size: 3, x: 40, y: 60}
    - {wave: 1, kind: bouncer, size: 3, x: 280, y: 60, direction: left}
    - {wave: 2, kind: bouncer, size: 4, x: 160, y: 40}
    - {wave: 2, kind: bouncer, size: 1, x: 30, y: 90, delay: 1}
    - {wave: 2, kind: bouncer, size: 1, x: 290, y: 90, direction: left, delay: 1}
