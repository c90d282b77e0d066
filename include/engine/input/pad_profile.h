// What is remembered about one pad: which it is, where it sits, and what its buttons do.
#pragma once

#include "engine/input/actions.h"

#include <SDL3/SDL_gamepad.h>

// What can be pressed on a pad: SDL's buttons, and then each way of a stick and each trigger.
enum {
    SOURCE_LEFT_STICK = SDL_GAMEPAD_BUTTON_COUNT, // A stick is left, right, up and down.
    SOURCE_RIGHT_STICK = SOURCE_LEFT_STICK + 4,
    SOURCE_TRIGGERS = SOURCE_RIGHT_STICK + 4,
    PAD_SOURCES = SOURCE_TRIGGERS + 2,
};

typedef struct PadProfile {
    char model[33]; // SDL's GUID for the pad, as text.
    char port[96];  // Where it is plugged in, which tells two pads of one model apart.
    char name[64];
    char mapping[256]; // For an encoder unknown to SDL, a mapping such as "a:b0,dpup:h0.1,".
    int32_t seat;      // Its last seat, counted from 1; 0 until it has had one.
    bool pinned;       // Its seat was chosen in the menu.
    int32_t sources[CONTROLS];
} PadProfile;

// The sources' names in controllers.yaml. The list ends with NULL.
extern const char *const pad_source_names[];
extern const int32_t pad_stock_sources[CONTROLS];

// Whatever had that source gets this control's old one, so that every control keeps one.
void pad_profile_bind(PadProfile *profile, Control control, int source);

// Restores the stock bindings. An encoder's fire is the south button, so that it also confirms.
void pad_profile_restore(PadProfile *profile);

// Adds the meaning of `sources`, which has a bit for each source, to the intent.
// `swapped` exchanges confirm and back.
void pad_profile_read(const PadProfile *profile, uint64_t sources, int seat, bool swapped,
                      Intent *intent);

// What is printed on the button, in a few letters. `device` may be NULL.
const char *pad_source_label(SDL_Gamepad *device, int source);
