start: "¡A por el topo!"
