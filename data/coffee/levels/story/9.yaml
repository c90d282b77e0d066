# Under a low pier, shoals come in from the sides too low to shoot well. Wires hung from the pier
# catch them.
level:
  feature: wire
  tempo: 0.9
  par: 35
  time_limit: 180
  setting:
    scenery: 2
    pieces:
      - {kind: block, column: 0, row: 5, width: 20}
  balloons:
    - {wave: 1, kind: bouncer, size: 1, x: 10, y: 110}
    - {wave: 1, kind: bouncer, size: 1, x: 10, y: 110, delay: 0.5}
    - {wave: 1, kind: bouncer, size: 1, x: 10, y: 110, delay: 1}
    - {wave: 1, kind: bouncer, size: 1, x: 10, y: 110, delay: 1.5}
    - {wave: 2, kind: bouncer, size: 1, x: 310, y: 110, direction: left}
    - {wave: 2, kind: bouncer, size: 1, x: 310, y: 110, direction: left, delay: 0.5}
    - {wave: 2, kind: bouncer, size: 1, x: 310, y: 110, direction: left, delay: 1}
    - {wave: 2, kind: bouncer, size: 2, x: 310, y: 110, direction: left, delay: 1.8}
    - {wave: 3, kind: bouncer, size: 2, x: 10, y: 110}
    - {wave: 3, kind: bouncer, size: 2, x: 310, y: 110, direction: left}
    - {wave: 3, kind: bouncer, size: 1, x: 10, y: 110, delay: 1.5}
    - {wave: 3, kind: bouncer, size: 1, x: 310, y: 110, direction: left, delay: 1.5}
    - {wave: 3, kind: bouncer, size: 1, x: 10, y: 110, delay: 2.2}
    - {wave: 3, kind: bouncer, size: 1, x: 310, y: 110, direction: left, delay: 2.2}
  gifts:
    - {wave: 1, kind: wire, x: 160}
    - {wave: 3, kind: wire, x: 160}
