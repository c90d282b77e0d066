# What there is to earn, from the easiest to the hardest. docs/medals.md explains each key.
medals:
  - id: pops
    metal: bronze
    picture: bouncer3
    mode: original
    counts: [pop]
    goal: 30
  - id: snacks
    metal: bronze
    picture: item-donut
    mode: original
    counts: [{event: collect, kind: points}]
    goal: 10
  - id: queen
    metal: bronze
    picture: boss1
    mode: story
    stage: 6
    outcome: cleared
  - id: wake
    metal: bronze
    picture: hero2-face
    frame: 2
    mode: story
    counts: [revive]
  - id: powerballs
    metal: silver
    picture: powerball
    mode: original
    counts: [{event: powerball, kind: hit}]
    goal: 3
  - id: waves
    metal: silver
    picture: seeker
    mode: endless
    total: wave
    goal: 12
  - id: baron
    metal: silver
    picture: boss4
    mode: story
    stage: 24
    outcome: cleared
  - id: unhurt
    metal: gold
    picture: item-coffee
    mode: original
    counts: [pop]
    restarts: [hurt, death]
    goal: 400
  - id: master
    ranked: true
    metal: gold
    picture: hero1-face
    frame: 2
    mode: story
    stage: 24
    total: rating
    goal: 3
  - id: one_life
    ranked: true
    metal: gold
    picture: item-machine
    mode: original
    outcome: completed
    forbids: [death]

model: hero1
model_frame: 5
looks:
  - {id: sailor, medals: 2}
  - {id: chef, stars: 20}
  - {id: explorer, stars: 45}
  - {id: royal, medals: 8}
