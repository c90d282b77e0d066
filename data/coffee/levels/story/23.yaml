# The Baron's guard comes out of the gatehouse in three companies, and the players choose a weapon
# for each from the two that drop.
level:
  feature: armoured
  tempo: 1.68
  pair_tempo: 1.03
  par: 60
  time_limit: 180
  spill: 3
  setting:
    scenery: 4
    pieces:
      - {kind: awning, column: 0, row: 8, width: 3}
      - {kind: awning, column: 17, row: 8, width: 3}
      - {kind: block, column: 9, row: 5, width: 2}
      - {kind: vent, column: 5}
      - {kind: late-vent, column: 14}
      - {kind: belt-right, column: 6, width: 3}
      - {kind: belt-left, column: 11, width: 3}
  balloons:
    - {wave: 1, kind: armoured, size: 3, x: 60, twin: always}
    - {wave: 1, kind: armoured, size: 4, x: 140, y: 36, twin: pair}
    - {wave: 2, kind: floater, size: 3, x: 80, twin: always}
    - {wave: 2, kind: seeker, x: 20, twin: always}
    - {wave: 2, kind: seeker, x: 140, y: 50, twin: pair}
    - {wave: 2, kind: floater, size: 4, x: 140, y: 36, twin: pair}
    - {wave: 3, kind: dough, size: 3, x: 240, direction: left, twin: pair}
    - {wave: 3, kind: armoured, size: 4, x: 80, y: 36, twin: always}
    - {wave: 3, kind: bomb, x: 160}
    - {wave: 3, kind: seeker, x: 300, y: 50, delay: 1, twin: pair}
    - {wave: 4, kind: armoured, size: 3, x: 30, twin: always}
    - {wave: 4, kind: seeker, x: 20, y: 50, twin: always}
    - {wave: 4, kind: bouncer, size: 4, x: 130, y: 36, twin: pair}
  gifts:
    - {wave: 1, kind: steam, x: 120}
    - {wave: 1, kind: wire, x: 200}
    - {wave: 2, kind: spread, x: 120}
    - {wave: 2, kind: wire, x: 200}
    - {wave: 3, kind: steam, x: 120}
    - {wave: 3, kind: spread, x: 200}
  decor:
    supports: none
    walls:
      - {material: stone, x: 56, y: 72, width: 208, height: 120, tint: "#887799"}
      - {material: stone, x: 64, y: 60, width: 14, height: 12, tint: "#887799", count: 8, step: 26}
      - {material: plates, x: 8, y: 40, width: 56, height: 152, tint: "#8888aa", count: 2, step: 248}
      - {material: tiles, shape: gable, y: 4, width: 72, height: 36, tint: "#996688", count: 2, step: 248}
      - {material: plain, shape: dome, x: 120, y: 104, width: 80, height: 88, tint: "#332244"}
      - {material: net, shape: dome, x: 120, y: 104, width: 80, height: 88, tint: "#aaaabb"}
    props:
      - {kind: crest, x: 92, y: 112, count: 2, step: 136}
      - {kind: window, x: 36, y: 76, count: 2, step: 248}
      - {kind: lamp, x: 112, y: 160, count: 2, step: 96}
