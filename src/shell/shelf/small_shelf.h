// The shelf as it stands in the lobby: a button with each game's finest medal on it.
#pragma once

#include "shell/context.h"

enum { SMALL_SHELF_WIDTH = 108, SMALL_SHELF_HEIGHT = 52 };

// Declares it, unless no game has a medal to earn.
bool small_shelf_button(Context *ctx);
