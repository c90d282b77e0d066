# Rain, alone: a wall that moves. Shots go out in it, and the balloons hide there.
level:
  feature: rain
  tempo: 0.95
  par: 45
  time_limit: 180
  setting:
    scenery: 3
    rain_clouds: 2
  balloons:
    - {wave: 1, kind: floater, size: 3, x: 260, y: 40, direction: left}
    - {wave: 1, kind: bouncer, size: 3, x: 60, y: 30}
    - {wave: 2, kind: floater, size: 2, x: 40, y: 30}
    - {wave: 2, kind: floater, size: 2, x: 280, y: 30, direction: left}
    - {wave: 2, kind: bouncer, size: 3, x: 160, y: 30}
