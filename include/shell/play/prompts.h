// What to call a player's buttons on screen.
#pragma once

#include "shell/context.h"

// The label on the key or pad button, for the device that this seat is likeliest to be using.
Phrase prompt_for(const Context *ctx, int seat, Control control);

// Whether a hint that is for nobody in particular should name a pad's buttons.
bool prompts_are_for_pad(const Context *ctx);
// Whether there is a keyboard, as far as can be told.
bool prompts_have_keyboard(const Context *ctx);

// What is printed on that button of the pad, which may be NULL.
const char *prompt_pad_label(const Context *ctx, SDL_Gamepad *device, int source);

// Whether that seat, or outside a run the current player, has only one switch.
bool prompts_are_for_switch(const Context *ctx, int seat);
