# Captain Tila, over his own ship, shuts his beak while he attacks, so the fight has a rhythm:
# dodge, then shoot, in the wind.
level:
  feature: boss
  tempo: 1.38
  pair_tempo: 1.06
  par: 100
  time_limit: 300
  boss: 2
  setting:
    scenery: 2
    gusts: 30
  decor:
    walls:
      - {material: boards, x: 92, y: 20, width: 6, height: 140, tint: "#886655", count: 2, step: 130}
      - {material: net, shape: gable, x: 48, y: 60, width: 94, height: 100, tint: "#aa9988", count: 2, step: 130}
      - {material: boards, shape: hull, x: 56, y: 36, width: 78, height: 40, tint: "#ffffff", count: 2, step: 130}
      - {material: boards, shape: hull, x: 50, y: 84, width: 90, height: 44, tint: "#ffffff", count: 2, step: 130}
      - {material: planks, y: 160, height: 32, tint: "#aa7766"}
      - {material: planks, y: 132, width: 48, height: 28, tint: "#aa7766", count: 2, step: 272}
      - {material: plain, y: 158, height: 4, tint: "#ddbb77"}
    props:
      - {kind: flag, x: 95, y: 10, count: 2, step: 130}
      - {kind: porthole, x: 64, y: 176, count: 5, step: 48}
      - {kind: barrel, x: 160, y: 148}
      - {kind: lamp, x: 24, y: 146, count: 2, step: 272}
rooms: {warning_time: 1, rush_time: 12}
