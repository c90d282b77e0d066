#include "hosts/sdl/clock.h"

#include "sim/fixed.h"

enum {
    SECOND = 1000000000,
    SLOW_FRAME = SECOND / 10,
    STALL = SECOND / 4,
    MOST_CAUGHT_UP = SECOND / 2
};

int clock_advance(Clock *clock, uint64_t now, int speed) {
    const uint64_t passed = now - clock->last;
    const bool stalled = clock->last == 0 || passed > (clock->slow ? 2 * MOST_CAUGHT_UP : STALL);
    const uint64_t capped = passed < MOST_CAUGHT_UP ? passed : MOST_CAUGHT_UP;
    const uint64_t counted = stalled ? SECOND / TICKS_PER_SECOND + 1 : capped;
    clock->slow = passed > SLOW_FRAME;
    clock->last = now;
    clock->owed += counted * TICKS_PER_SECOND * (uint64_t)speed / 100;
    const int ticks = (int)(clock->owed / SECOND);
    clock->owed %= SECOND;
    return ticks;
}

float clock_blend(const Clock *clock) {
    return (float)clock->owed / (float)SECOND;
}
