// How much work on art the frame in hand may do. A frame behind the curtain is seen by nobody, so
// it can leave pictures out, and a later frame takes them up.
#pragma once

#include <SDL3/SDL_timer.h>

typedef struct Allowance {
    bool is_unseen;
    uint64_t deadline; // An unseen frame's, in SDL's nanoseconds; 0 for none.
    bool has_worked;
    bool has_put_off; // Something has been left out since the last frame ended.
} Allowance;

// Whether there is that long left for a step of work. If not, the step is noted as put off. A
// frame's first step is always taken, so that the slowest device gets there too.
static inline bool allowance_has(Allowance *allowance, uint64_t nanoseconds) {
    const bool has_time = !allowance->is_unseen || !allowance->deadline || !allowance->has_worked ||
                          SDL_GetTicksNS() + nanoseconds <= allowance->deadline;
    allowance->has_worked = true;
    allowance->has_put_off |= !has_time;
    return has_time;
}
