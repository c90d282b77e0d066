# A taller playfield in old, warm colours, at an easier pace.
layout: {height: 256, board_colour: "#ffe0b0", text_colour: "#a8ec55", light_colour: "#fff0d0"}
balloons: {pace: 0.92}
