# Balloons split: first one that can hardly miss the shots, then a giant.
level:
  feature: bouncer
  tempo: 0.8
  par: 30
  time_limit: 180
  setting:
    scenery: 1
  balloons:
    - {wave: 1, kind: bouncer, size: 2, x: 160}
    - {wave: 2, kind: bouncer, size: 4, x: 160, y: 40, direction: left}
