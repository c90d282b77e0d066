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
