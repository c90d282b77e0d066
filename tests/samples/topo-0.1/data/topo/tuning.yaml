lives: 3
first_look: 1.5    # Seconds for which the mole looks out. Each hit takes a tick off.
hiding_time: 0.5
