# `daily`. The date chooses a place and a twist, each in turn, and then the shelves and the waves.
# A wave's size is its menace: a small balloon is 1, and each larger size is twice the last.
items:                     # Nothing is left to luck, since everyone plays for one table.
  coffee: {odds: 0}
  machine: {odds: 0}
  clock: {odds: 0}
  cookie: {odds: 0}
  donut: {odds: 0}
  cake: {odds: 0}
player: {most_coffees: 6}
rooms:
  easy_coffees: 6
  normal_coffees: 5
  hard_coffees: 3
  second_bonus: 200        # For each second under the par, and again for each under the time limit.
  hive_hits: 14
  hive_time: 2
  rush_hits: 16
  rush_time: 10
level: {tempo: 1.1, par: 70, time_limit: 240}
daily:
  waves: 4
  first_menace: 8
  menace_step: 2           # More with each wave.
  coffee_bonus: 3000
  twists:                  # The strings daily_name_N and daily_hint_N go with the Nth.
    - {feature: moon, gravity: 0.3}
    - {feature: dark, setting: {dark: true}}
    - {feature: saucer, balloon: saucer}
    - {feature: ice, gift: wire, setting: {pieces: [{kind: ice, column: 0, width: 20}]}}
    - {feature: phantom, balloon: phantom}
    - {feature: beans, beans: 5}
    - {feature: gusts, balloon: floater, setting: {gusts: 70}}
    - {feature: mirror, balloon: armoured, setting: {mirror: true}}
    - {feature: hive, balloon: hive}
    - {feature: press, setting: {press: 7}}
    - {feature: thunder, balloon: thunder}
    - {feature: drain, balloon: jelly, setting: {pieces: [{kind: drain, column: 3, width: 3}, {kind: drain, column: 11, width: 3}]}}
  places:
    - scenery: 1
      decor:
        walls:
          - {material: plain, x: 72, y: 76, width: 176, height: 116, tint: "#ffddbb"}
          - {material: tiles, shape: gable, x: 56, y: 40, width: 208, height: 38, tint: "#ee8866"}
          - {material: brick, x: 204, y: 38, width: 16, height: 24, tint: "#dd9977"}
          - {material: boards, x: 72, y: 168, width: 176, height: 24, tint: "#bb8866"}
          - {material: glass, x: 84, y: 136, width: 48, height: 32, tint: "#99bbcc", count: 2, step: 104}
          - {material: stripes, x: 76, y: 120, width: 168, height: 14, tint: "#77ccbb"}
          - {material: leaves, shape: dome, x: 14, y: 160, width: 44, height: 32, tint: "#77bb77", count: 2, step: 248}
        props:
          - {kind: door, x: 160, y: 174}
          - {kind: cup, x: 160, y: 96}
          - {kind: window, x: 108, y: 96, count: 2, step: 104}
          - {kind: flowers, x: 108, y: 113, count: 2, step: 104}
          - {kind: bunting, x: 16, y: 84, count: 2, step: 32}
          - {kind: bunting, x: 272, y: 84, count: 2, step: 32}
          - {kind: sack, x: 62, y: 181, count: 2, step: 196}
    - scenery: 2
      decor:
        supports: chains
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
    - scenery: 3
      decor:
        walls:
          - {material: rock, shape: falling, x: -40, y: 60, width: 150, height: 132, tint: "#9999aa"}
          - {material: water, x: 52, y: 96, width: 28, height: 96, tint: "#88ccff"}
          - {material: planks, x: 40, y: 92, width: 100, height: 6, tint: "#997766"}
          - {material: stone, x: 124, y: 136, width: 140, height: 56, tint: "#bbbbcc"}
          - {material: boards, x: 124, y: 88, width: 140, height: 48, tint: "#ddbb99"}
          - {material: tiles, shape: gable, x: 108, y: 44, width: 172, height: 46, tint: "#aa6677"}
          - {material: water, y: 180, width: 124, height: 12, tint: "#88ccff"}
        props:
          - {kind: gear, x: 104, y: 160}
          - {kind: door, x: 196, y: 174}
          - {kind: window, x: 156, y: 112, count: 3, step: 38}
          - {kind: flowers, x: 156, y: 129, count: 3, step: 38}
          - {kind: pine, x: 292, y: 164}
          - {kind: pine, x: 14, y: 76}
          - {kind: sack, x: 232, y: 181, count: 2, step: 18}
    - scenery: 4
      decor:
        supports: chains
        walls:
          - {material: brick, tint: "#665577"}
          - {material: pipes, x: 20, width: 8, tint: "#cc9977", count: 2, step: 272}
          - {material: plates, x: 24, y: 92, width: 272, height: 8, tint: "#cc9977"}
          - {material: pipes, x: 148, width: 24, height: 56, tint: "#9999aa"}
          - {material: plates, shape: dome, x: 96, y: 40, width: 128, height: 48, tint: "#bb7766"}
          - {material: plates, x: 96, y: 88, width: 128, height: 104, tint: "#bb7766"}
          - {material: plain, x: 94, y: 86, width: 132, height: 4, tint: "#ddbb77"}
          - {material: plain, x: 94, y: 140, width: 132, height: 4, tint: "#ddbb77"}
        props:
          - {kind: fire, x: 160, y: 176}
          - {kind: gauge, x: 128, y: 114, count: 3, step: 32}
          - {kind: gear, x: 68, y: 48, count: 2, step: 184}
          - {kind: porthole, x: 160, y: 66}
          - {kind: barrel, x: 54, y: 180, count: 2, step: 212}
    - scenery: 1
      decor:
        walls:
          - {material: glass, x: 24, y: 104, width: 272, height: 72, tint: "#ffddff"}
          - {material: glass, shape: dome, x: 96, y: 28, width: 128, height: 76, tint: "#ffddff"}
          - {material: glass, shape: rising, x: 24, y: 72, width: 72, height: 32, tint: "#ddbbee"}
          - {material: glass, shape: falling, x: 224, y: 72, width: 72, height: 32, tint: "#ddbbee"}
          - {material: plain, x: 20, y: 102, width: 280, height: 4, tint: "#ffffff"}
          - {material: leaves, shape: dome, x: 30, y: 136, width: 64, height: 44, tint: "#88bb99", count: 2, step: 196}
          - {material: brick, x: 24, y: 174, width: 272, height: 18, tint: "#ddbbaa"}
        props:
          - {kind: flag, x: 160, y: 17}
          - {kind: door, x: 160, y: 174}
          - {kind: flowers, x: 44, y: 168, count: 3, step: 26}
          - {kind: flowers, x: 224, y: 168, count: 3, step: 26}
    - scenery: 2
      decor:
        supports: chains
        walls:
          - {material: plates, x: 112, y: 44, width: 24, height: 48, tint: "#cc8877", count: 2, step: 48}
          - {material: plain, x: 112, y: 50, width: 24, height: 6, tint: "#eeddcc", count: 2, step: 48}
          - {material: plates, x: 84, y: 84, width: 152, height: 32, tint: "#ccccdd"}
          - {material: plates, shape: hull, x: 12, y: 116, width: 296, height: 60, tint: "#8899aa"}
          - {material: plain, x: 12, y: 116, width: 296, height: 4, tint: "#ddddee"}
          - {material: plain, shape: hull, x: 40, y: 160, width: 240, height: 18, tint: "#aa6666"}
          - {material: truss, x: 64, y: 176, width: 32, height: 16, tint: "#cc9966", count: 3, step: 80}
        props:
          - {kind: porthole, x: 104, y: 100, count: 5, step: 28}
          - {kind: porthole, x: 88, y: 136, count: 6, step: 32}
          - {kind: anchor, x: 48, y: 138}
          - {kind: flag, x: 288, y: 104}
          - {kind: lifebuoy, x: 30, y: 106}
    - scenery: 3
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
