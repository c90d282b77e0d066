# The grand finale: all four bosses take the stage in turn, each with its own scenery, on one ration
# of coffee.
level:
  feature: boss
  tempo: 1.44
  pair_tempo: 1.32
  par: 210
  time_limit: 600
  boss: 4
  boss_rush: true
  boss_health: 0.45
  setting:
    scenery: 1
  decor:
    walls:
      - {material: stripes, shape: arch, x: -8, width: 336, height: 80, tint: "#bb4455"}
      - {material: stripes, width: 20, tint: "#bb4455", count: 2, step: 300}
      - {material: tiles, height: 12, tint: "#ddbb55"}
      - {material: planks, y: 182, height: 10, tint: "#aa7766"}
    props:
      - {kind: lamp, x: 40, y: 60, count: 2, step: 240}
      - {kind: bunting, x: 48, y: 18, count: 8, step: 32}
rooms: {warning_time: 0.88, boss_shot_speed: 150}
