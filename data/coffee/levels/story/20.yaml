# Vents, alone: two rows that blow by turns and cut the floor into cells. They also throw balloons
# back up.
level:
  feature: vent
  tempo: 1
  par: 30
  time_limit: 180
  setting:
    scenery: 4
    pieces:
      - {kind: vent, column: 3}
      - {kind: late-vent, column: 7}
      - {kind: late-vent, column: 12}
      - {kind: vent, column: 16}
  balloons:
    - {wave: 1, kind: bouncer, size: 3, x: 160, y: 30}
    - {wave: 2, kind: bouncer, size: 4, x: 80, y: 36}
    - {wave: 2, kind: bouncer, size: 3, x: 260, y: 30, direction: left}
