// Adds each seat's assists to what the people here are doing.
#pragma once

#include "shell/context.h"

// With one switch, whatever a seat presses is that switch. Returns whether one has been held for
// long enough to pause the run.
bool assisted_input_apply(Context *ctx, TickInput *local);
