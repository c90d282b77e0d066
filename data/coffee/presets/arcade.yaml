# The default.
layout: {height: 240, board_colour: "#ffffff", text_colour: "#ffd93b", light_colour: "#ffffff"}
balloons: {pace: 1}
