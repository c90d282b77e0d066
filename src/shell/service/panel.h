// A drawing of one player's stick and buttons, for the input test and the wizard.
#pragma once

#include "shell/context.h"

enum { PANEL_WIDTH = 300, PANEL_HEIGHT = 84 };

// `lit` has a bit for each Control.
void panel_draw(Context *ctx, Point corner, unsigned lit);
