// Name entry in the midst of a game, with no dialog, so that one player can enter a name while the
// other plays on. The shell works it, and the game draws ctx->naming in its own art.
//
// A player types, unless the keyboard is in use for play or is an encoder. Then, and on a pad, the
// player turns a wheel. Two who share a keyboard type one after the other.
#pragma once

#include "shell/play/name_entry.h"

typedef struct SeatNaming {
    bool open;
    bool types; // The keyboard's text goes to this seat.
    // It was closed with no name while the run went on, and opens again at its end.
    bool is_put_off;
    bool waits; // Its only device is the keyboard, which the other seat is typing on.
    NameEntry entry;

    int idle_ticks;      // Since the player last did anything to the name.
    bool wheels_by_keys; // It began on the wheel, so its keys must not turn into letters.
} SeatNaming;

typedef struct Naming {
    SeatNaming seats[MAX_PLAYERS];
} Naming;

// Call it on every tick of the play scene and the end card. `seats_out` has a bit for each seat
// that is not playing. It returns a bit for each seat whose buttons it is using, which must not
// reach the rules.
unsigned naming_tick(Context *ctx, unsigned seats_out);

bool naming_is_open(const Naming *naming);
