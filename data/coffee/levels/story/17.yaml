# Balloons pour down a stair of ledges, one after another, onto ice at its foot. Thin them from
# below or be buried.
level:
  feature: ice
  tempo: 1
  par: 50
  time_limit: 180
  setting:
    scenery: 3
    pieces:
      - {kind: block, column: 0, row: 3, width: 5}
      - {kind: block, column: 5, row: 5, width: 4}
      - {kind: block, column: 9, row: 7, width: 3}
      - {kind: ice, column: 11, width: 9}
  balloons:
    - {wave: 1, kind: bouncer, size: 2, x: 12, y: 14}
    - {wave: 1, kind: bouncer, size: 2, x: 12, y: 14, delay: 1.3}
    - {wave: 1, kind: bouncer, size: 2, x: 12, y: 14, delay: 2.6}
    - {wave: 1, kind: bouncer, size: 2, x: 12, y: 14, delay: 3.9}
    - {wave: 1, kind: bouncer, size: 2, x: 12, y: 14, delay: 5.2}
    - {wave: 2, kind: bouncer, size: 3, x: 18, y: 16}
    - {wave: 2, kind: bouncer, size: 3, x: 18, y: 16, delay: 2.5}
    - {wave: 2, kind: bomb, x: 18, y: 16, delay: 4}
    - {wave: 2, kind: bouncer, size: 3, x: 18, y: 16, delay: 5}
    - {wave: 2, kind: seeker, x: 300, y: 30, delay: 6}
