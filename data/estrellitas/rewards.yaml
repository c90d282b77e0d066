# What there is to earn, from the easiest to the hardest. docs/medals.md explains each key.
medals:
  - id: handful
    metal: bronze
    picture: star-yellow
    mode: original
    total: stars
    goal: 15
  - id: dry
    metal: bronze
    picture: gift-shield
    mode: original
    total: stars
    goal: 20
    outcome: time
    forbids: [{event: catch, kind: cloud}]
  - id: smile
    metal: bronze
    picture: big-cloud1
    mode: journey
    stage: 6
    outcome: cleared
  - id: bumps
    metal: bronze
    picture: bag2-happy
    mode: versus
    counts: [bump]
    goal: 10
  - id: row
    metal: silver
    picture: star-pink
    mode: original
    counts: [{event: catch, kind: star}]
    restarts: [{event: miss, kind: star}]
    goal: 12
  - id: wishes
    metal: silver
    picture: shooting-star
    mode: journey
    counts: [{event: catch, kind: shooting}]
    restarts: [{event: miss, kind: shooting}]
    goal: 8
  - id: calm
    metal: silver
    picture: big-cloud3
    mode: journey
    stage: 24
    outcome: cleared
  - id: sackful
    metal: gold
    picture: bag-happy
    mode: original
    total: stars
    goal: 45
  - id: eye
    metal: gold
    picture: thunder
    mode: journey
    stage: 23
    total: rating
    goal: 3
  - id: crown
    ranked: true
    metal: gold
    picture: crown
    mode: journey
    stage: 24
    total: rating
    goal: 3

model: bag
looks:
  - {id: strawberry, medals: 2}
  - {id: kitten, stars: 20}
  - {id: rocket, stars: 45}
  - {id: rainbow, medals: 8}
