start: "Get the mole!"
