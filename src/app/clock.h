// Turns real time into ticks, so that the game's speed never depends on the display.
// A zeroed Clock is ready.
#pragma once

#include <stdint.h>

typedef struct Clock {
    uint64_t last, owed; // Nanoseconds; `owed` is multiplied by the tick rate, to keep it exact.
} Clock;

// How many ticks have come due. A slow frame is caught up with; a stall is written off.
int clock_advance(Clock *clock, uint64_t now);

// How far it is toward the next tick, from 0 to 1.
float clock_blend(const Clock *clock);
