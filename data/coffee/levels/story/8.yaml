# Armour, alone: a shell takes several shots, so the player must follow one balloon instead of
# spraying.
level:
  feature: armoured
  tempo: 0.9
  par: 35
  time_limit: 180
  setting:
    scenery: 2
  balloons:
    - {wave: 1, kind: armoured, size: 3, x: 160, y: 30}
    - {wave: 2, kind: armoured, size: 2, x: 50, y: 40}
    - {wave: 2, kind: armoured, size: 4, x: 220, y: 36, direction: left}
