# Phantoms, on the wreck: they fade, and then can neither hurt nor be hit, so the player must count
# the beat and be elsewhere when they return.
level:
  feature: phantom
  tempo: 1.75
  pair_tempo: 1.07
  par: 70
  time_limit: 180
  spill: 3
  setting:
    scenery: 2
    gusts: 24
  balloons:
    - {wave: 1, kind: phantom, size: 3, x: 130, twin: pair}
    - {wave: 2, kind: phantom, size: 3, x: 40, count: 2, gap: 0.8, twin: pair}
    - {wave: 2, kind: phantom, size: 3, x: 240, direction: left, delay: 1.8, twin: pair}
    - {wave: 3, kind: phantom, size: 3, x: 30, count: 3, gap: 1.2, twin: always}
    - {wave: 3, kind: phantom, size: 2, x: 120, delay: 0.6, twin: pair}
  decor:
    walls:
      - {material: boards, x: 110, y: 24, width: 6, height: 110, tint: "#557766"}
      - {material: boards, x: 216, y: 60, width: 6, height: 74, tint: "#557766"}
      - {material: net, shape: gable, x: 70, y: 50, width: 86, height: 80, tint: "#779988"}
      - {material: net, shape: hull, x: 74, y: 36, width: 78, height: 50, tint: "#bbddcc"}
      - {material: boards, shape: falling, x: 222, y: 66, width: 56, height: 52, tint: "#88aa99"}
      - {material: planks, shape: hull, x: 16, y: 132, width: 288, height: 60, tint: "#668888"}
      - {material: planks, x: 16, y: 104, width: 64, height: 28, tint: "#668888"}
      - {material: plain, shape: gable, x: 170, y: 150, width: 50, height: 42, tint: "#223333"}
      - {material: water, y: 180, height: 12, tint: "#557788"}
    props:
      - {kind: flag, x: 113, y: 12}
      - {kind: porthole, x: 64, y: 150, count: 3, step: 36}
      - {kind: porthole, x: 250, y: 150}
      - {kind: lamp, x: 48, y: 118}
      - {kind: anchor, x: 280, y: 166}
