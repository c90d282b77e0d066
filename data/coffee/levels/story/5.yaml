# A swarm of small floaters, too many for single shots, and the spread that clears it.
level:
  feature: spread
  tempo: 0.85
  par: 30
  time_limit: 180
  setting:
    scenery: 1
    pieces:
      - {kind: awning, column: 7, row: 8, width: 6}
  balloons:
    - {wave: 1, kind: floater, size: 1, x: 60, y: 20}
    - {wave: 1, kind: floater, size: 1, x: 80, y: 32}
    - {wave: 1, kind: floater, size: 1, x: 100, y: 44}
    - {wave: 1, kind: floater, size: 1, x: 120, y: 56}
    - {wave: 1, kind: floater, size: 1, x: 260, y: 20, direction: left}
    - {wave: 1, kind: floater, size: 1, x: 240, y: 32, direction: left}
    - {wave: 1, kind: floater, size: 1, x: 220, y: 44, direction: left}
    - {wave: 1, kind: floater, size: 1, x: 200, y: 56, direction: left}
    - {wave: 2, kind: floater, size: 2, x: 30, y: 20}
    - {wave: 2, kind: floater, size: 2, x: 290, y: 20, direction: left}
    - {wave: 2, kind: floater, size: 1, x: 140, y: 16, direction: left}
    - {wave: 2, kind: floater, size: 1, x: 180, y: 16}
    - {wave: 2, kind: floater, size: 1, x: 120, y: 28, direction: left}
    - {wave: 2, kind: floater, size: 1, x: 200, y: 28}
    - {wave: 2, kind: floater, size: 1, x: 100, y: 40, direction: left}
    - {wave: 2, kind: floater, size: 1, x: 220, y: 40}
    - {wave: 2, kind: floater, size: 1, x: 160, y: 50}
    - {wave: 2, kind: floater, size: 2, x: 160, y: 20, delay: 1.5}
    - {wave: 3, kind: floater, size: 3, x: 160, y: 24}
    - {wave: 3, kind: floater, size: 2, x: 20, y: 20}
    - {wave: 3, kind: floater, size: 2, x: 300, y: 20, direction: left}
    - {wave: 3, kind: floater, size: 2, x: 60, y: 50}
    - {wave: 3, kind: floater, size: 2, x: 260, y: 50, direction: left}
    - {wave: 3, kind: floater, size: 1, x: 100, y: 16}
    - {wave: 3, kind: floater, size: 1, x: 220, y: 16, direction: left}
    - {wave: 3, kind: floater, size: 1, x: 20, y: 80}
    - {wave: 3, kind: floater, size: 1, x: 300, y: 80, direction: left}
  gifts:
    - {wave: 1, kind: spread, x: 160}
    - {wave: 2, kind: spread, x: 160}
