// How much work on art the frame in hand may do. A frame behind the curtain is seen by nobody, so
// it can leave pictures out, and a later frame takes them up.
#pragma once

#include <SDL3/SDL_timer.h>

typedef struct Allowance {
    bool is_unseen;
    uint64_t deadline; // An unseen frame's, in SDL's nanoseconds; 0 for none.
    bool has_put_off;  // Something has been left out since the last frame ended.
} Allowance;

// Whether the next step of work must be put off. If so, that is noted.
static inline bool allowance_is_spent(Allowance *allowance) {
    const bool is_spent =
        allowance->is_unseen && allowance->deadline && SDL_GetTicksNS() > allowance->deadline;
    allowance->has_put_off |= is_spent;
    return is_spent;
}
