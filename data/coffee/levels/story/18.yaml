# Nubarrón, over the observatory, is armoured beneath and soft at the cheeks, and his hail leaves
# one gap, to be reached over ice.
level:
  feature: boss
  tempo: 1.58
  par: 80
  time_limit: 300
  boss: 3
  boss_health: 1.25
  setting:
    scenery: 3
    pieces:
      - {kind: ice, column: 0, width: 4}
      - {kind: ice, column: 16, width: 4}
  decor:
    walls:
      - {material: rock, shape: gable, x: -70, y: 90, width: 200, height: 102, tint: "#ccccdd", count: 2, step: 260}
      - {material: plates, shape: dome, x: 104, y: 80, width: 112, height: 56, tint: "#ccddee"}
      - {material: plain, x: 152, y: 80, width: 16, height: 56, tint: "#444466"}
      - {material: pipes, x: 156, y: 60, width: 8, height: 60, tint: "#ffcc66"}
      - {material: stone, x: 100, y: 136, width: 120, height: 56, tint: "#aaaabb"}
      - {material: truss, x: 244, y: 96, width: 16, height: 96, tint: "#cc8888"}
    props:
      - {kind: icicles, x: 116, y: 144, count: 4, step: 29}
      - {kind: door, x: 160, y: 174}
      - {kind: porthole, x: 122, y: 164, count: 2, step: 76}
      - {kind: flag, x: 252, y: 84}
      - {kind: pine, x: 60, y: 164, count: 2, step: 220}
rooms: {warning_time: 0.88, boss_shot_speed: 160, rush_time: 12}
