start: "A pel talp!"
duel: "Duel"
help: "Com es juga"
how: "Pega al talp amb ←, ↑, → o un dit abans que s'amague."
