#include "app/clock.h"

#include "sim/fixed.h"

enum { SECOND = 1000000000, STALL = SECOND / 4 };

int clock_advance(Clock *clock, uint64_t now) {
    const uint64_t passed = now - clock->last;
    const uint64_t counted =
        passed > STALL || clock->last == 0 ? SECOND / TICKS_PER_SECOND + 1 : passed;
    clock->last = now;
    clock->owed += counted * TICKS_PER_SECOND;
    const int ticks = (int)(clock->owed / SECOND);
    clock->owed %= SECOND;
    return ticks;
}

float clock_blend(const Clock *clock) {
    return (float)clock->owed / (float)SECOND;
}
