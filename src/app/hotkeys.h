// The function keys that work on every screen. Each shows a notice.
// F12 is not among them: it is an action like a pad's Back.
#pragma once

#include "shell/context.h"

// True if the key was a hotkey, which the scene should then not see. It may set `next`.
bool hotkeys_handle(Context *ctx, const SDL_KeyboardEvent *key, Next *next);
