version: 1
scores:
- game: "estrellitas"
  variant: "narrow"
  name: "AÑA"
  score: 420
  date: "2026-12-25"
  replay: "estrellitas.replay"
  player: 1
  last_tick: 1800
  speed: 100
- game: "coffee"
  difficulty: "normal"
  preset: "arcade"
  name: "007"
  score: 123450
  date: "2026-12-25"
  player: 2
  last_tick: 20000
  speed: 100
- game: "selva"
  difficulty: "5"
  score: 1600
  date: "2026-12-25"
  player: 1
  last_tick: 3100
  speed: 100
