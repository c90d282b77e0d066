# Red alert: everything is quicker, the players included.
layout: {height: 240, board_colour: "#ff7070", text_colour: "#ff8a30", light_colour: "#ff9c9c"}
balloons: {pace: 1.18}
player: {speed: 104, cooldown: 0.16, powered_cooldown: 0.08, bullet_speed: 300}
