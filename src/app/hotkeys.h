// The function keys that work on every screen. Each shows a notice.
#pragma once

#include "shell/context.h"

// True if the key was a hotkey, which the scene should then not see.
bool hotkeys_handle(Context *ctx, const SDL_KeyboardEvent *key);

// An SDL event filter that leaves a browser its own keys. `ctx` is the Context.
bool SDLCALL hotkeys_filter_browser(void *ctx, SDL_Event *event);
