// The two picture buttons on a game's menu that lead to its modes after `original`.
#pragma once

#include "shell/context.h"

enum { MODE_TILES = 2 };

// Declares them in the Ui's current space. Returns the dialog of the one that is pressed.
Next mode_tiles_tick(Context *ctx, const Rect places[MODE_TILES]);
// Draws those that were declared on this tick. No space must have been pushed.
void mode_tiles_draw(Context *ctx, Colour paper, Colour ink);
