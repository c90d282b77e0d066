// The keyboard layouts. Keys are bound by position, so they suit any national layout.
#pragma once

#include "engine/input/actions.h"

#include <SDL3/SDL_scancode.h>

typedef enum KeyLayout { LAYOUT_SOLO, LAYOUT_SHARED, LAYOUT_MAME, KEY_LAYOUTS } KeyLayout;

enum { KEYBOARD_SEATS = 2 }; // As many as a keyboard has room for. The others need pads.

typedef struct KeyBindings {
    SDL_Scancode keys[KEYBOARD_SEATS][KEY_CONTROLS];
} KeyBindings;

extern const char *const keyboard_layout_names[];
extern const KeyBindings keyboard_stock[KEY_LAYOUTS];

// Adds what this key means to the intent.
void keyboard_read(const KeyBindings *bindings, SDL_Scancode key, Intent *intent);

bool keyboard_is_bound(const KeyBindings *bindings, SDL_Scancode key);

// Esc and the function keys cannot be bound, because the arcade uses them itself.
bool keyboard_can_bind(SDL_Scancode key);
// Whatever had that key gets this control's old one, so that no key does two things.
void keyboard_bind(KeyBindings *bindings, int seat, Control control, SDL_Scancode key);

// What is printed on the key; "" for none. Valid until the next call.
const char *keyboard_label(SDL_Scancode key);
