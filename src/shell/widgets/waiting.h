// The emblem over a bar, which shows while the arcade loads.
#pragma once

#include "shell/context.h"

// Draws it in the middle of the window, with the bar filled between those shares of its length.
void waiting_draw(Context *ctx, float from, float to);
