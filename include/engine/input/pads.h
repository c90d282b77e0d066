// Game pads: plugging, seats and reading. A zeroed Pads is ready.
//
// A pad takes a seat at its first button press, never before. With another pad beside it, that is
// the seat which its port had last time. Alone, it is player 1 unless the keyboard has been used.
// An unplugged pad gets its seat back when it returns.
#pragma once

#include "engine/geometry.h"
#include "engine/input/pad_profile.h"

#include <SDL3/SDL_events.h>

enum { MAX_PADS = 16, MAX_PAD_PROFILES = 32, RUMBLE_MILLISECONDS = 180 };

typedef struct Pad {
    SDL_JoystickID id;   // 0 in a free slot.
    SDL_Gamepad *device; // For labels and rumble. NULL if the host feeds the pad without SDL.
    PadProfile *profile;
    int seat;
    int own_seat; // The one that it goes back to, while the seats are lent.
    bool is_phone;
    uint64_t held, pressed, fresh; // A bit for each source. `fresh` is this tick's presses.
    float shake;  // For a host that feeds the pad: how hard to rumble it. The host clears this.
    Point stick;  // The left stick's tilt, from -1 to 1 on each axis.
    Point stroke; // How far a phone's touch pad has moved on this tick, in widths of the field.
} Pad;

typedef struct Pads {
    Pad list[MAX_PADS];
    PadProfile profiles[MAX_PAD_PROFILES];
    int32_t profiles_count;
    SDL_GUID left_seat[MAX_PLAYERS]; // For each seat, the model of pad that was unplugged from it.
    PadProfile phone_profile;        // Every phone has it, and it is not saved.
    bool keyboard_used, swap_confirm;
    bool are_lent; // See input_lend_seats.
    // The shell acts on these flags and clears them.
    bool plugged, unplugged, seat_lost, profiles_changed;
} Pads;

// Opens the pads that are already plugged in, as after a reset.
void pads_open(Pads *pads);
void pads_close(Pads *pads);

// Adds a phone, with an id that no real pad has, and gives it the first free seat. Events then work
// it as they do any pad. NULL if there is no room.
Pad *pads_plug_phone(Pads *pads, SDL_JoystickID id);

// NULL if none has that id.
Pad *pads_find(Pads *pads, SDL_JoystickID id);

// True if a button went down.
bool pads_handle(Pads *pads, const SDL_Event *event);

// Returns the device's profile. A new one takes its bindings from any other of the same model.
PadProfile *pads_profile(Pads *pads, SDL_JoystickID id);

// Moves a lone pad from player 1 to player 2, when someone takes up the keyboard.
void pads_yield_to_keyboard(Pads *pads);
// Whether any pad is plugged in.
bool pads_any(const Pads *pads);
// NULL if no pad has that seat.
const Pad *pads_seated(const Pads *pads, int seat);
// Pins a pad to a seat or, with NO_SEAT, unpins it. A pad already in that seat takes a free one.
void pads_pin(Pads *pads, Pad *pad, int seat);

// NO_SEAT shakes every seated pad.
void pads_rumble(Pads *pads, int seat, float strength);
