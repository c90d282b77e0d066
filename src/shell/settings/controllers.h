// The bindings of the keyboard and of each pad, kept in controllers.yaml.
// Only what differs from the stock bindings is written, and only what has changed is rewritten.
#pragma once

#include "engine/input/input.h"
#include "shell/settings/lock.h"

// The file's contents, as they were last read or written.
typedef struct ControllersFile {
    PadProfile pads[MAX_PAD_PROFILES]; // It comes first, so that one schema serves.
    int32_t pads_count, version;
    char keys[KEY_LAYOUTS][KEYBOARD_SEATS][KEY_CONTROLS][32]; // SDL's names for the keys.
} ControllersFile;

typedef struct Controllers {
    // What it works with. Its owner sets these once.
    Input *input;
    struct Storage *storage;
    Lock *lock;

    ControllersFile saved;
} Controllers;

// Gives the input its bindings, and opens the pads. A bad value is reported, and costs only itself.
void controllers_load(Controllers *controllers);
void controllers_save(Controllers *controllers);

// Each of these makes a change and saves it, if the lock allows.
void controllers_bind_key(Controllers *controllers, int seat, Control control, SDL_Scancode key);
void controllers_bind_pad(Controllers *controllers, Pad *pad, Control control, int source);
void controllers_pin_pad(Controllers *controllers, Pad *pad, int seat);
// Gives the pad or, with NULL, that seat's keys their stock bindings.
void controllers_restore(Controllers *controllers, int seat, Pad *pad);
