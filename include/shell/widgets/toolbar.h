// The arcade's own small controls, which stay in the corners of any screen.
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
    TOOL_BACK = 1 << 8, // It does what the back action does, which the scene then finds.
    TOOL_ONLINE = 1 << 9,
    TOOL_SOUND = 1 << 10,
    TOOL_PLAYER = 1 << 11, // Who is playing.
    TOOL_SEATS = 1 << 12,  // Who has played the run that has just ended.
    // These two are not buttons.
    TOOL_FAINT = 1 << 13,   // The bar is see-through, to lie over a playfield.
    TOOL_UPRIGHT = 1 << 14, // It runs down the window's sides, and not along its top.
} Tool;

// Declares the bar, outside any group. The sound switch is always there, and a game's first screens
// also get what the lobby offers. `top` is how many window points to leave free above it.
// Keys and pads pass the bar by in play, and on a screen with no controls of its own.
Next toolbar_tick(Context *ctx, unsigned tools, float top);

// How wide a thing may be, in the shell's units, to hang in the middle of such a bar.
float toolbar_middle(const Context *ctx, unsigned tools);

// The sound, language and full-screen buttons as a row of a dialog.
void toolbar_in_dialog(Context *ctx);

// Leads to the settings, and notes whether F12 opened them. A scene returns the result. In a
// cabinet that charges, only F12 does: a customer could otherwise make any button the coin.
Next service_open(Context *ctx);
