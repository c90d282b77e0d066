start: "¡A por el topo!"
duel: "Duelo"
help: "Cómo se juega"
how: "Dale al topo con ←, ↑, → o un dedo antes de que se esconda."
