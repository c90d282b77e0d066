# The Baron, on the roof of his factory, in three phases that each borrow from an earlier boss, over
# belts that pull toward the middle.
level:
  feature: boss
  tempo: 1.23
  pair_tempo: 1.12
  par: 105
  time_limit: 300
  boss: 4
  boss_health: 0.85
  setting:
    scenery: 4
    pieces:
      - {kind: belt-right, column: 0, width: 4}
      - {kind: belt-left, column: 16, width: 4}
  decor:
    walls:
      - {material: brick, x: 8, y: 36, width: 32, height: 156, tint: "#886677", count: 2, step: 272}
      - {material: plates, x: 4, y: 28, width: 40, height: 10, tint: "#9999aa", count: 2, step: 272}
      - {material: truss, x: 40, y: 92, width: 32, height: 16, tint: "#8899aa", count: 2, step: 208}
      - {material: truss, x: 64, y: 108, width: 16, height: 84, tint: "#8899aa", count: 2, step: 176}
      - {material: plates, shape: dome, x: -10, y: 148, width: 80, height: 44, tint: "#997799", count: 2, step: 260}
    props:
      - {kind: crest, x: 24, y: 76, count: 2, step: 272}
      - {kind: gear, x: 72, y: 100, count: 2, step: 176}
      - {kind: gauge, x: 30, y: 172, count: 2, step: 260}
# He gives less notice than the others, and his shots are faster.
rooms: {warning_time: 0.92, boss_shot_speed: 145, rush_time: 12}
