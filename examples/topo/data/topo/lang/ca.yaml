start: "A pel talp!"
duel: "Duel"
