// Game pads: plugging, seats and reading. A zeroed Pads is ready.
//
// A pad takes a seat at its first button press, never before. With another pad beside it, that is
// the seat which its port had last time. Alone, it is player 1 unless the keyboard has been used.
// An unplugged pad gets its seat back when it returns.
#pragma once

#include "engine/geometry.h"
#include "engine/input/pad_profile.h"

#include <SDL3/SDL_events.h>

enum { MAX_PADS = 8, MAX_PAD_PROFILES = 32, NO_SEAT = -1, RUMBLE_MILLISECONDS = 180 };

typedef struct Pad {
    SDL_JoystickID id;   // 0 in a free slot.
    SDL_Gamepad *device; // For labels and rumble. NULL if the host feeds the pad without SDL.
    PadProfile *profile;
    int seat;
    uint64_t held, pressed, fresh; // A bit for each source. `fresh` is this tick's presses.
    Point stick;
} Pad;

typedef struct Pads {
    Pad list[MAX_PADS];
    PadProfile profiles[MAX_PAD_PROFILES];
    int32_t profiles_count;
    SDL_GUID left_seat[MAX_PLAYERS]; // The model that was unplugged from it.
    bool keyboard_used, swap_confirm;
    // For the shell to act on, and clear.
    bool plugged, unplugged, seat_lost, profiles_changed;
} Pads;

// Opens those that are plugged in already, as after a reset.
void pads_open(Pads *pads);
void pads_close(Pads *pads);

// True if a button went down.
bool pads_handle(Pads *pads, const SDL_Event *event);

// Adds what the pads hold, and what they pressed since the last read. Returns the stick's tilt.
Point pads_read(Pads *pads, Intent *held, Intent *pressed);

// The device's own profile. A new one starts as a copy of any other of its model.
PadProfile *pads_profile(Pads *pads, SDL_JoystickID id);

// Moves a lone pad from player 1 to player 2, when someone takes up the keyboard.
void pads_yield_to_keyboard(Pads *pads);
// Whether any pad is plugged in.
bool pads_any(const Pads *pads);
// NULL if no pad has that seat.
const Pad *pads_seated(const Pads *pads, int seat);
// Seats a pad for good, or with NO_SEAT lets it find its own. A pad in that seat takes the other.
void pads_pin(Pads *pads, Pad *pad, int seat);

// NO_SEAT shakes every seated pad.
void pads_rumble(Pads *pads, int seat, float strength);
