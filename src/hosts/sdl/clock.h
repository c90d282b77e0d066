// Turns real time into ticks, so that the game's speed never depends on the display.
// A zeroed Clock is ready.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Clock {
    uint64_t last; // When the previous frame began, in nanoseconds.
    uint64_t owed; // Nanoseconds not yet ticked, multiplied by the tick rate to keep them exact.
    bool slow;     // The previous frame took more than a tenth of a second.
} Clock;

// How many ticks have come due. A stall among quick frames is written off. A machine that is always
// slow catches up instead, by at most half a second a frame.
// `speed` is a percentage.
int clock_advance(Clock *clock, uint64_t now, int speed);

// How far it is toward the next tick, from 0 to 1.
float clock_blend(const Clock *clock);
