// Game pads: plugging, seats, and what their buttons mean. A zeroed Pads is ready.
//
// A pad takes a seat at its first button press, never before. The keyboard is player 1, so once
// that has been used a pad prefers player 2. An unplugged pad gets its seat back when it returns.
#pragma once

#include "engine/geometry.h"
#include "engine/input/actions.h"

#include <SDL3/SDL_events.h>

enum { MAX_PADS = 8, NO_SEAT = -1 };

typedef struct Pad {
    SDL_Gamepad *device; // NULL once unplugged.
    SDL_GUID model;
    bool known;
    int seat;
    uint32_t held, pressed; // SDL's buttons, then the stick and triggers as buttons.
    Point stick;
} Pad;

typedef struct Pads {
    Pad list[MAX_PADS];
    bool keyboard_used;
    // For the shell to announce, and clear.
    bool plugged, unplugged, seat_lost;
} Pads;

void pads_close(Pads *pads);

// True if a button went down.
bool pads_handle(Pads *pads, const SDL_Event *event);

// Adds what the pads hold, and what they pressed since the last read. Returns the stick's tilt.
Point pads_read(Pads *pads, Intent *held, Intent *pressed);

// Moves a lone pad from player 1 to player 2, when someone takes up the keyboard.
void pads_yield_to_keyboard(Pads *pads);

bool pads_seat_taken(const Pads *pads, int seat);

// NO_SEAT shakes every seated pad.
void pads_rumble(Pads *pads, int seat, float strength);
