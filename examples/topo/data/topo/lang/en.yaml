start: "Get the mole!"
duel: "Duel"
