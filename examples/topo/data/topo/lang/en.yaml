start: "Get the mole!"
duel: "Duel"
help: "How to play"
how: "Hit the mole with ←, ↑, → or a finger before it hides."
