# What there is to earn, from the easiest to the hardest. docs/medals.md explains each key.
medals:
  - id: dragonflies
    metal: bronze
    picture: dragonfly-0
    mode: original
    counts: [{event: hit, kind: dragonfly}, {event: hit, kind: rare}]
    goal: 15
  - id: magic
    metal: bronze
    picture: rare-0
    mode: original
    counts: [{event: hit, kind: rare}]
  - id: barge
    metal: bronze
    picture: machine1
    mode: expedition
    stage: 6
    outcome: cleared
  - id: duel
    metal: bronze
    picture: monkey-0
    mode: versus
    outcome: decided
  - id: friend
    metal: silver
    picture: toucan-0
    mode: original
    ranked: true
    outcome: won
    forbids: [{event: hit, kind: toucan}]
  - id: album
    metal: silver
    picture: camera
    mode: expedition
    counts: [{event: help, kind: model}]
    restarts: [miss, mistake]
    goal: 12
  - id: walker
    metal: silver
    picture: machine3
    mode: expedition
    stage: 18
    outcome: cleared
  - id: steady
    metal: gold
    picture: owl-taunt
    mode: original
    ranked: true
    counts: [hit]
    restarts: [miss, {event: hit, kind: toucan}]
    goal: 30
  - id: jaguar
    metal: gold
    picture: jaguar-0
    mode: expedition
    stage: 18
    ranked: true
    total: rating
    goal: 3
  - id: guardian
    metal: gold
    picture: hero-happy
    mode: original
    difficulty: "5"
    outcome: won

model: gun
looks:
  - {id: bamboo, medals: 2}
  - {id: banana, stars: 15}
  - {id: parrot, stars: 35}
  - {id: golden, medals: 8}
