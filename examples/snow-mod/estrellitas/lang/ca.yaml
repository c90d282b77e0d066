well_done: "Quina nevada!"
