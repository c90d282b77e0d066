// The arcade's own small controls, which stay in the corners of any screen.
// Call these after declaring the scene's own buttons, so that those keep the focus.
#pragma once

#include "shell/context.h"

typedef enum Tool {
    TOOL_LOBBY = 1 << 0, // Also answers the back action.
    TOOL_PAUSE = 1 << 1,
    TOOL_SCORES = 1 << 2,
    TOOL_LANGUAGE = 1 << 3,
    TOOL_FULLSCREEN = 1 << 4,
    TOOL_QUIT = 1 << 5, // Also answers the back action. Absent in a browser and in a cabinet.
    TOOL_SERVICE = 1 << 6,
    TOOL_DAILY = 1 << 7,
    // This is not a button. It makes the bar see-through, to lie over a playfield.
    TOOL_FAINT = 1 << 8,
} Tool;

// The mute button is always there. `top` is how many window points to leave free above the bar.
// Keys and pads pass the bar by in play, and on a screen with no buttons of its own.
Next toolbar_tick(Context *ctx, unsigned tools, float top);

// A button with the current table's best score, which opens the tables. After a run that entered
// them it shows the player's place and name instead, and opens name entry. After any run, a
// button that shares it as a challenge goes beside it, and the two are 50 wider than `rect`.
Next toolbar_record(Context *ctx, Rect rect, float fade);
// An arrow in the left corner, for a screen that has no button of its own to leave by.
bool toolbar_back(Context *ctx);

// Leads to the service menu, and notes whether F12 opened it. A scene returns the result. In a
// cabinet that charges, only F12 does: a customer could otherwise make any button the coin.
Next service_open(Context *ctx);
