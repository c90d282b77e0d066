// What to call a player's buttons on screen.
#pragma once

#include "shell/context.h"

// The label on the key or pad button, for the device that this seat is likeliest to be using.
Phrase prompt_for(const Context *ctx, int seat, Control control);
