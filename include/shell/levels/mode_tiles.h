// The picture buttons on a game's menu that lead to its modes after `original`.
#pragma once

#include "shell/context.h"

// Declares the one for that mode, whose index is its item's number, and returns the mode's dialog
// if it is pressed.
Next mode_tile(Context *ctx, int mode, const Skin *skin);

// The painter for a skin that looks like a snapshot. The skin's tint is its paper, and its text's
// colour its ink.
void mode_tile_draw(const void *self, Context *ctx, const UiNode *node);

// Whether the current player has a level to go on with. If so, the second declares the button that
// leads to it, and gives that item its id and label.
bool mode_can_go_on(const Context *ctx);
Next mode_go_on_button(Context *ctx, UiItem item);
