// The keyboard layouts. Keys are bound by position, so they suit any national layout.
#pragma once

#include "engine/input/actions.h"

#include <SDL3/SDL_scancode.h>

typedef enum KeyLayout { LAYOUT_SOLO, LAYOUT_SHARED, LAYOUT_MAME } KeyLayout;

extern const char *const keyboard_layout_names[];

// Adds what this key means to the intent.
void keyboard_read(KeyLayout layout, SDL_Scancode key, Intent *intent);

// What is printed on the key for that seat's button; NULL if it has none.
const char *keyboard_label(KeyLayout layout, int seat, Button button);
