# Seekers, alone and then in a pack. They keep to one side, so standing and firing upward no longer
# works.
level:
  feature: seeker
  tempo: 0.95
  par: 25
  time_limit: 180
  setting:
    scenery: 3
    pieces:
      - {kind: block, column: 2, row: 8, width: 2}
      - {kind: block, column: 16, row: 8, width: 2}
  balloons:
    - {wave: 1, kind: seeker, x: 60, y: 40}
    - {wave: 2, kind: seeker, x: 40, y: 40}
    - {wave: 2, kind: seeker, x: 280, y: 56}
    - {wave: 2, kind: floater, size: 2, x: 160, y: 30}
    - {wave: 3, kind: seeker, x: 20, y: 30}
    - {wave: 3, kind: seeker, x: 300, y: 44}
    - {wave: 3, kind: seeker, x: 100, y: 58, delay: 1}
    - {wave: 3, kind: seeker, x: 220, y: 70, delay: 2}
    - {wave: 4, kind: seeker, x: 30, y: 30}
    - {wave: 4, kind: seeker, x: 290, y: 30}
    - {wave: 4, kind: seeker, x: 160, y: 50, delay: 1}
    - {wave: 4, kind: bouncer, size: 3, x: 160, y: 30}
    - {wave: 4, kind: seeker, x: 60, y: 64, delay: 3}
    - {wave: 4, kind: seeker, x: 260, y: 64, delay: 4}
