well_done: "What a snowfall!"
