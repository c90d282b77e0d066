// The dialog with the current player's card.
#pragma once

#include "shell/context.h"

// For the app, at a menu. In a browser that forgets, it leads to the dialog once, when there is
// first something to lose.
Next card_dialog_offer(Context *ctx);
