start: "¡A por el topo!"
duel: "Duelo"
