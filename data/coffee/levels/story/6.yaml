# Queen Tabe, in front of the town hall, teaches the language of bosses: shoot what glows, and leave
# what is marked in red.
level:
  feature: boss
  tempo: 0.9
  par: 50
  time_limit: 300
  boss: 1
  boss_health: 0.8
  setting:
    scenery: 1
  decor:
    walls:
      - {material: tiles, shape: dome, x: 124, y: 44, width: 72, height: 44, tint: "#77aacc"}
      - {material: stone, x: 32, y: 104, width: 256, height: 88, tint: "#ddccbb"}
      - {material: plain, shape: gable, x: 88, y: 76, width: 144, height: 30, tint: "#ffeedd"}
      - {material: plain, x: 28, y: 102, width: 264, height: 6, tint: "#ffeedd"}
      - {material: pipes, x: 100, y: 110, width: 8, height: 70, tint: "#ffffff", count: 2, step: 24}
      - {material: pipes, x: 188, y: 110, width: 8, height: 70, tint: "#ffffff", count: 2, step: 24}
      - {material: stone, x: 84, y: 180, width: 152, height: 12, tint: "#eeeeee"}
    props:
      - {kind: flag, x: 160, y: 33}
      - {kind: door, x: 160, y: 162}
      - {kind: window, x: 52, y: 132, count: 2, step: 26}
      - {kind: window, x: 242, y: 132, count: 2, step: 26}
      - {kind: bunting, x: 48, y: 114, count: 8, step: 32}
      - {kind: cup, x: 160, y: 128}
# She gives more notice than the others, and her shots are slower.
rooms: {easy_coffees: 4, normal_coffees: 3, hard_coffees: 2, warning_time: 1.6, boss_shot_speed: 90}
