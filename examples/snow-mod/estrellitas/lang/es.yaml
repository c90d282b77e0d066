well_done: "¡Qué nevada!"
